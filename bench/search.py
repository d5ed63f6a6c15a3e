"""Search over 10,000 pages, each a document of its own. Run: python bench/search.py [POSTGRESQL_URL]

The pages are generated: 1,500 characters of Korean or English words whose frequencies follow Zipf's law, the
Korean ones with particles. Times are wall-clock, for the whole search. The database should be an empty one.
"""

import random
import statistics
import sys
import tempfile
import time
from itertools import accumulate
from pathlib import Path

from madi.db.columns import new_id, now
from madi.db.engines import open_engine, reading, writing
from madi.db.migrate import migrate
from madi.knowledge import store
from madi.knowledge.passages import passages_of
from madi.knowledge.search import search
from madi.workspaces.store import create_user, create_workspace

PAGES, PAGE_CHARACTERS, QUERIES = 10_000, 1_500, 100
ANSWER = "제11조(연차휴가) 1년을 일한 직원에게는 15일의 연차를 준다.\n"
PARTICLES = ["", "", "은", "는", "이", "가", "을", "를", "의", "에", "에서", "으로", "한다"]

chance = random.Random(1)
syllables = [chr(code) for code in chance.sample(range(0xAC00, 0xD7A4), 400)]
KOREAN = ["".join(chance.choices(syllables, k=chance.choice([2, 2, 2, 3, 4]))) for _ in range(30_000)]
ENGLISH = ["".join(chance.choices("etaoinshrdlucmfwyp", k=chance.randint(3, 9))) for _ in range(15_000)]
ZIPF = list(accumulate(1 / rank for rank in range(1, len(KOREAN) + 1)))


def words(count, vocabulary=KOREAN):
    chosen = chance.choices(vocabulary, cum_weights=ZIPF[: len(vocabulary)], k=count)
    return " ".join(word + chance.choice(PARTICLES) if vocabulary is KOREAN else word for word in chosen)


def page(number):
    vocabulary = KOREAN if number % 4 else ENGLISH
    text = ANSWER if number == PAGES - 1 else f"# {words(3, vocabulary)}\n"
    while len(text) < PAGE_CHARACTERS:
        text += f"{words(15, vocabulary)}.\n"
    return text[:PAGE_CHARACTERS]


def fill(engine):
    with writing(engine) as connection:
        owner = create_user(connection, f"{new_id()}@example.com", "", is_admin=False)
        workspace = create_workspace(connection, "Bench", owner)
    for first in range(0, PAGES, 100):
        with writing(engine) as connection:
            for number in range(first, first + 100):
                document = store.Document(new_id(), f"{number}.md", 0, new_id(), new_id(), None, now())
                passages = list(passages_of(page(number), workspace, document.path))
                store.add_draft(connection, workspace, "wiki", document)
                store.add_passages(connection, document.id, passages)
                store.publish(connection, workspace, "wiki", document, "operator")
    return workspace


def measure(engine, workspace):
    kinds = {
        "one word": lambda: words(1),
        "four words": lambda: words(4),
        "four English words": lambda: words(4, ENGLISH),
        "30 words": lambda: words(30),
        "the 16 commonest words": lambda: " ".join(KOREAN[:16]),
        "연차는 며칠이야?": lambda: "연차는 며칠이야?",
    }
    for kind, question in kinds.items():
        times = []
        for text in [question() for _ in range(QUERIES)]:
            started = time.perf_counter()
            with reading(engine) as connection:
                hits = search(connection, workspace, text, 5)
            times.append(1000 * (time.perf_counter() - started))
        p95 = statistics.quantiles(times, n=20)[-1]
        print(f"median {statistics.median(times):5.1f} ms   p95 {p95:5.1f} ms   {kind}")
    assert hits[0].line == ANSWER, hits[0].line


def main(url=None):
    with tempfile.TemporaryDirectory() as folder:
        engine = open_engine(url, Path(folder))
        migrate(engine)
        started = time.perf_counter()
        workspace = fill(engine)
        print(f"{engine.dialect.name}: {PAGES:,} pages made in {time.perf_counter() - started:.0f} s")
        measure(engine, workspace)


if __name__ == "__main__":
    main(*sys.argv[1:])
