import pytest

from backends.errors import AccountError
from backends.timers.phone import Phone
from tests.support.phone import phone_service


def test_the_check_names_the_service_and_sends_nothing():
    with phone_service() as service:
        assert Phone(service.url, 5).check() == "Rings also go to JSON."
        assert service.messages == []
    with pytest.raises(AccountError, match="does not understand notify_url"):
        Phone("unheard://token", 5).check()


def test_one_service_that_fails_does_not_keep_it_from_another():
    with phone_service() as failing, phone_service() as working:
        failing.status = 401
        with pytest.raises(AccountError, match="error 401"):
            Phone(f"{failing.url} {working.url}", 60).send("Tea.")
        assert working.messages == ["Tea."]
