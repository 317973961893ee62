"""What each host accepts in the files that skills ship with, as observed on the versions in `hosts.known`."""
