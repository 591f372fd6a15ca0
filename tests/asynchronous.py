import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_async(coroutine):
    """In a thread of its own, since Playwright may have an event loop running in this one."""
    with ThreadPoolExecutor() as threads:
        return threads.submit(asyncio.run, coroutine).result()
