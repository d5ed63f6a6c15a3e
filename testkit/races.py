"""Making requests overlap on PostgreSQL in the same way every time."""

from concurrent.futures import ThreadPoolExecutor

import psycopg

from testkit.machine import eventually

_WAITING = (
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


def race(server, table, *requests):
    """Run the functions with writes to `table` held back, and return their results in order.

    Each starts when those before it have ended or wait for a lock. The table is released after the last, so
    by then every request has made all the reads that it can make before its write.
    """
    url = server.settings["database_url"]
    with (
        ThreadPoolExecutor(len(requests)) as pool,
        psycopg.connect(url, autocommit=True) as observer,
        psycopg.connect(url) as holder,
    ):
        holder.execute(f"LOCK TABLE {table} IN SHARE MODE")
        started = []

        def all_are_waiting():
            return sum(not each.done() for each in started) <= observer.execute(_WAITING).fetchone()[0]

        for request in requests:
            started.append(pool.submit(request))
            eventually(all_are_waiting)
        assert not started[0].done(), f"the first request did not wait for {table}: {started[0].result()}"
    return [each.result() for each in started]


def statuses(responses):
    return [response.status_code for response in responses]
