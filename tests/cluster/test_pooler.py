"""PgBouncer between a node and PostgreSQL."""

from yarl import URL

from testkit.pgbouncer import pgbouncer
from testkit.scripted_model import DEFAULT_ANSWER, Call


def test_transaction_mode_is_refused_at_start_and_by_the_doctor(prepare, postgres):
    with pgbouncer(postgres, "transaction") as url:
        server = prepare(database_url=url)
        server.fork()
        assert server.process.wait(30) == 1
        doctor = server.run("doctor")

    assert doctor.returncode == 1
    for output in (server.log, " ".join(doctor.stdout.split())):
        assert "transaction mode" in output
        assert "pool_mode = session" in output
        assert "Traceback" not in output


def test_session_mode_serves_a_turn_that_waits_for_approval(launch, postgres, model):
    with pgbouncer(postgres, "session") as url:
        server = launch(database_url=url)
        api = server.new_workspace()
        model.script(Call("bash", {"command": "true"}))
        stream = api.open()
        assert api.post(
            URL(stream.until("input_required")["decide_url"]).path, {"decision": "deny"}
        ).is_success

        assert (stream.finish().text, stream.seen.status) == (DEFAULT_ANSWER, "completed")
        assert server.run("doctor").returncode == 0
        assert server.stop() == 0
        assert "Traceback" not in server.log
