"""What a file has besides its bytes. A replacement or a moved copy gets all of it, or the step is refused."""

import errno
import os
import stat
import sys

from skilllint.model.errors import Refusal

_COPYFILE_ACL_AND_XATTR = 0b101
_DACL = 0b100


def refuse_hard_links(path: str) -> None:
    """Writing in place would not help: it is not atomic, and would change the file under its other names too."""
    status = os.lstat(path)
    if stat.S_ISREG(status.st_mode) and status.st_nlink > 1:
        raise Refusal(
            f"{path} has hard links, and this change would separate it from them. "
            "Make it a plain copy, or change it by hand."
        )


def carry_over(original: str, successor: str) -> None:
    """Give `successor` the owner, ACL, extended attributes and mode of `original`."""
    old, new = os.lstat(original), os.lstat(successor)
    try:
        if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
            os.lchown(successor, old.st_uid, old.st_gid)
    except OSError:
        raise Refusal(f"{original} has an owner or group that you cannot give to a new file.") from None
    if stat.S_ISLNK(old.st_mode):
        return
    try:
        _copy_extended(original, successor)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise
        raise Refusal(f"{original} would lose its ACL or extended attributes: {error.strerror}.") from None
    os.chmod(successor, stat.S_IMODE(old.st_mode))


if sys.platform == "darwin":

    def _copy_extended(original: str, successor: str) -> None:
        import ctypes

        copyfile = ctypes.CDLL(None, use_errno=True).copyfile
        if copyfile(os.fsencode(original), os.fsencode(successor), None, _COPYFILE_ACL_AND_XATTR):
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))

elif sys.platform == "win32":

    def _copy_extended(original: str, successor: str) -> None:
        import ctypes

        security, size = ctypes.WinDLL("advapi32", use_last_error=True), ctypes.c_ulong()
        security.GetFileSecurityW(original, _DACL, None, 0, ctypes.byref(size))
        if size.value:  # FAT has no ACLs
            acl = ctypes.create_string_buffer(size.value)
            has_read = security.GetFileSecurityW(original, _DACL, acl, size, ctypes.byref(size))
            if not (has_read and security.SetFileSecurityW(successor, _DACL, acl)):
                raise ctypes.WinError(ctypes.get_last_error())

else:

    def _copy_extended(original: str, successor: str) -> None:
        """`shutil.copystat` would pass over what it cannot copy, and leave an ACL that the folder handed down."""
        wanted = _extended(original)
        for name in _extended(successor).keys() - wanted.keys():
            if name.startswith("system.posix_acl"):
                os.removexattr(successor, name)
        for name in sorted(wanted, reverse=True):  # the ACL comes after `user.*`, as it may forbid writing them
            os.setxattr(successor, name, wanted[name])

    def _extended(path: str) -> dict[str, bytes]:
        """Security labels are left out, since the system gives a new file its own."""
        try:
            return {name: os.getxattr(path, name) for name in os.listxattr(path) if not name.startswith("security.")}
        except OSError as error:
            if error.errno == errno.ENOTSUP:
                return {}
            raise
