import asyncio
import weakref
from unittest.mock import Mock

from hinterzimmer.games import installed_games
from hinterzimmer.storage.store import Store
from hinterzimmer.tables.house import House
from hinterzimmer.tables.watchers import Outlet, Watcher


def test_a_table_leaves_memory_with_its_last_socket(laptop):
    async def watch_and_leave(house):
        async with house.opened():
            code, _ = await house.open_table("mafia", "Ada", {})
            async with house.watching(code, Watcher(Mock(Outlet), None, None)):
                table = weakref.ref(await house.read(code))
                await house.read(code)
                assert table() is not None
            async with asyncio.timeout(20):  # a look for others' changes may be under way
                while table() is not None:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)

    asyncio.run(watch_and_leave(House(installed_games(), Store(laptop.open()))))
