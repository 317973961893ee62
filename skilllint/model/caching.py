"""Values that are worked out once for a document, a subject or a catalog, and are dropped with it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

Compute = TypeVar("Compute", bound=Callable[..., Any])
Cache = dict[object, Any]
MAX_RECENT_CACHES = 16


def derived(compute: Compute) -> Compute:
    """Keep each result in the `cache` of the first argument."""

    @wraps(compute)
    def recall(owner: Any, *arguments: object) -> Any:
        cache, key = owner.cache, (recall, arguments)
        if key not in cache:
            cache[key] = compute(owner, *arguments)
        return cache[key]

    return cast(Compute, recall)


class RecentCaches:
    """The caches of the owners that were used last, so that a large collection is never in memory at once."""

    def __init__(self) -> None:
        self._caches: dict[object, Cache] = {}

    def __reduce__(self) -> tuple[type["RecentCaches"], tuple[()]]:
        return RecentCaches, ()

    def cache_of(self, owner: object) -> Cache:
        cache = self._caches[owner] = self._caches.pop(owner, {})
        if len(self._caches) > MAX_RECENT_CACHES:
            del self._caches[next(iter(self._caches))]
        return cache
