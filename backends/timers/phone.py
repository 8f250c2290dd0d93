"""Notifications to the user's phone, through any service that Apprise knows."""

import re
from typing import TYPE_CHECKING

from backends.errors import AccountError
from english.words import listed

if TYPE_CHECKING:
    from apprise import Apprise

TITLE = "AURA"


class Phone:
    """No message of it quotes the URL or Apprise's log, since either may hold a token."""

    def __init__(self, urls: str, timeout: float) -> None:
        self._urls = urls
        self._timeout = timeout

    def check(self) -> str:
        """It sends nothing."""
        names = listed([str(service.service_name) for service in self._services()])
        return f"Rings also go to {names}."

    def send(self, text: str) -> None:
        """Raises `AccountError` unless every service took it."""
        result = self._services().notify(text, TITLE, body_format="text", timeout=self._timeout)
        if result:
            return
        failed = listed([each.name for each in result if not each]) or "The service"
        status = re.search(r"error=(\d{3})\b", " ".join(each.message for each in result.logs()))
        cause = f"answered with error {status[1]}" if status else "did not take it"
        raise AccountError(
            f"Not sent to your phone: {failed} {cause}. Check notify_url and the network."
        )

    def _services(self) -> "Apprise":
        from apprise import Apprise  # It takes half a second, which only its users should pay.

        services = Apprise()
        if not services.add(self._urls):
            raise AccountError(
                "Nothing can be sent to your phone, because Apprise does not understand "
                "notify_url. Give a URL such as ntfys://ntfy.sh/YOUR-TOPIC."
            )
        return services
