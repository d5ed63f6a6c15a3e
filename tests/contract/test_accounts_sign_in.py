"""Logging in and out, tokens, passwords and users."""

import itertools
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import jwt
import pytest

from madi.db.columns import new_id, now
from madi.db.tables.accounts import password_failures, sign_ins
from madi.workspaces import store, throttle
from testkit.accounts import User, new_admin, new_user, owner_of, signer_of, v1_refusal
from testkit.passwords import CheapHasher

PASSWORD = "correct horse"
CHEAP_HASH = CheapHasher().hash(PASSWORD)
UNAUTHORIZED = (401, "unauthorized")
_numbers = itertools.count(1)


def new_address():
    """As a proxy on the server's machine would report it."""
    return f"2001:db8:{next(_numbers):x}::1"


@pytest.fixture
def user(server):
    user = new_user(server)
    with server.transaction() as connection:
        store.set_password(connection, user.user_id, CHEAP_HASH)
    return user


def log_in(server, email, password=PASSWORD, address=None):
    headers = {"X-Forwarded-For": address or new_address()}
    return server.http.post("/v1/auth/login", json={"email": email, "password": password}, headers=headers)


def refresh(server, token):
    return server.http.post("/v1/auth/refresh", json={"refreshToken": token})


def works(user, access_token=None):
    return user.using(access_token or user.key).get("/v1/auth/me").status_code == 200


def test_a_login_gives_tokens_that_say_who_you_are(server, user):
    body = log_in(server, f" {user.email.upper()} ").json()

    assert (body["status"], body["message"]) == (200, "success")
    me = user.using(body["data"]["accessToken"]).data("/v1/auth/me")
    assert me == {"id": user.user_id, "email": user.email, "roles": ["ROLE_USER"]}
    assert "ROLE_ADMIN" in new_admin(server).data("/v1/auth/me")["roles"]


def test_a_wrong_password_and_an_unknown_email_get_the_same_answer(server, user):
    wrong, unknown = log_in(server, user.email, "wrong"), log_in(server, "nobody@example.com")

    assert v1_refusal(wrong) == UNAUTHORIZED
    assert wrong.json() == unknown.json()


@pytest.mark.parametrize("route", ["login", "refresh"])
@pytest.mark.parametrize("body", ["", "{", "[]", "{}", '{"email": "a\\u0000", "password": "\\ud800"}'])
@pytest.mark.databases("sqlite")
def test_a_malformed_body_gets_400(server, route, body):
    assert v1_refusal(server.http.post(f"/v1/auth/{route}", content=body)) == (400, "invalid_request")


def test_a_refresh_token_works_once_and_its_reuse_ends_that_sign_in_alone(server, user):
    elsewhere = User(server, None, user.user_id)
    second = refresh(server, user.refresh_token).json()["data"]
    third = refresh(server, second["refreshToken"]).json()["data"]
    assert works(user, third["accessToken"])

    assert v1_refusal(refresh(server, user.refresh_token)) == UNAUTHORIZED

    assert not works(user, third["accessToken"])
    assert v1_refusal(refresh(server, third["refreshToken"])) == UNAUTHORIZED
    assert works(elsewhere)


def test_of_simultaneous_refreshes_one_succeeds(server, user):
    with ThreadPoolExecutor(8) as pool:
        statuses = pool.map(lambda _: refresh(server, user.refresh_token).status_code, range(8))

    assert sorted(statuses) == [200] + [401] * 7


def test_a_refresh_token_is_not_stored_and_expires(server, user):
    own = sign_ins.c.user_id == user.user_id
    with server.transaction() as connection:
        stored = str(connection.execute(sign_ins.select().where(own)).one())
        connection.execute(sign_ins.update().where(own).values(expires_at=now()))

    assert not any(part in stored for part in user.refresh_token.split("."))
    assert v1_refusal(refresh(server, user.refresh_token)) == UNAUTHORIZED


def test_only_a_current_token_of_the_right_kind_is_accepted(server, user):
    claims = jwt.decode(user.key, options={"verify_signature": False})
    signer = signer_of(server)

    assert works(user, signer.sign("access token", claims, 60))
    assert not works(user, signer.sign("access token", claims, -5))
    assert not works(user, signer.sign("other purpose", claims, 60))
    assert not works(user, jwt.encode(claims, None, "none"))
    assert not works(user, user.refresh_token)
    assert v1_refusal(refresh(server, user.key)) == UNAUTHORIZED


@pytest.mark.parametrize("by", ["refresh token", "access token"])
def test_a_logout_ends_both_tokens_at_once(api, by):
    owner = owner_of(api)
    assert owner.get("sessions").status_code == 200

    if by == "refresh token":
        response = api.server.http.post("/v1/auth/logout", json={"refreshToken": owner.refresh_token})
    else:
        response = owner.post("/v1/auth/logout")

    assert response.json() == {"status": 200, "message": "success"}
    assert owner.get("sessions").status_code == 401
    assert v1_refusal(refresh(api.server, owner.refresh_token)) == UNAUTHORIZED
    assert v1_refusal(api.server.http.post("/v1/auth/logout")) == UNAUTHORIZED


def test_a_password_change_ends_the_other_sign_ins(server, user):
    elsewhere = User(server, None, user.user_id)

    def change(current, new):
        return user.post("/v1/auth/password", {"currentPassword": current, "newPassword": new})

    assert v1_refusal(change("wrong", "battery staple")) == (403, "forbidden")
    assert v1_refusal(change(PASSWORD, "short")) == (400, "invalid_request")
    assert works(elsewhere)
    assert change(PASSWORD, "battery staple").status_code == 200
    assert (works(user), works(elsewhere)) == (True, False)
    assert log_in(server, user.email).status_code == 401
    assert log_in(server, user.email, "battery staple").status_code == 200


def test_an_admin_creates_a_user_whose_email_and_password_match_however_they_are_composed(server):
    admin, email, password = new_admin(server), f"민수.É{new_id()}@example.com", "가나다라마바사아"
    decomposed = [unicodedata.normalize("NFD", text) for text in (email, password)]

    created = admin.post("/v1/users", {"email": decomposed[0], "password": decomposed[1]})

    assert (created.status_code, created.json()["status"]) == (201, 200)
    token = log_in(server, email.lower(), password).json()["data"]["accessToken"]
    me = {"id": created.json()["data"]["id"], "email": email.lower(), "roles": ["ROLE_USER"]}
    assert admin.using(token).data("/v1/auth/me") == me
    assert v1_refusal(admin.post("/v1/users", {"email": email, "password": password})) == (409, "conflict")
    assert admin.post("/v1/users", {"email": "no address", "password": password}).status_code == 400
    assert admin.post("/v1/users", {"email": "a@example.com", "password": "x" * 257}).status_code == 400


def test_guessing_is_throttled_for_the_guesser_but_not_for_the_owner(server, user):
    guesser = new_address()
    with ThreadPoolExecutor(20) as pool:
        statuses = list(
            pool.map(lambda _: log_in(server, user.email, "guess", guesser).status_code, range(20))
        )

    assert set(statuses) == {401, 429}
    assert statuses.count(401) in (10, 11)  # two are checked at a time
    locked = log_in(server, user.email.upper(), address=guesser.replace("::1", "::2"))
    assert v1_refusal(locked) == (429, "rate_limited")
    assert 0 < int(locked.headers["Retry-After"]) <= 900
    assert log_in(server, user.email).status_code == 200

    with server.transaction() as connection:
        connection.execute(password_failures.update().values(created_at=now() - timedelta(minutes=15)))
    assert log_in(server, user.email, address=guesser).status_code == 200


def test_guessing_from_many_addresses_is_throttled_by_account(server, user):
    for _ in range(throttle.PER_ACCOUNT):
        assert log_in(server, user.email, "guess").status_code == 401

    assert log_in(server, user.email).status_code == 429


def test_guessing_at_many_accounts_is_throttled_by_address(server, user):
    with server.transaction() as connection:
        for number in range(throttle.PER_ADDRESS - 1):
            throttle.record_failure(connection, f"{number}@example.com", "192.0.2.7")

    assert log_in(server, user.email, "guess", "192.0.2.7").status_code == 401
    assert log_in(server, user.email, address="192.0.2.7").status_code == 429
    assert log_in(server, user.email, address="192.0.2.8").status_code == 200


def test_right_passwords_lock_nobody_out(server, user):
    office = new_address()
    with ThreadPoolExecutor(30) as pool:
        statuses = pool.map(lambda _: log_in(server, user.email, address=office).status_code, range(60))

    assert set(statuses) == {200}


def test_the_rate_limit_is_per_credential_and_per_address_for_those_without(launch):
    server = launch(rate_limit_per_minute=3)
    api = server.new_workspace()
    owner = owner_of(api)

    assert [owner.get("sessions").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert v1_refusal(owner.get("/v1/auth/me")) == (429, "rate_limited")
    assert api.get("sessions").status_code == owner_of(api).get("sessions").status_code == 200
    assert [refresh(server, "wrong").status_code for _ in range(4)] == [401, 401, 401, 429]
