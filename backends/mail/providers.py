"""Mail providers that need more than "check your password" when they refuse a login."""

from urllib.parse import SplitResult

from backends.remote.service import Service, ServiceError

_MICROSOFT = ("outlook.com", "office365.com", "hotmail.com", "live.com")
# What Microsoft's servers answer, in lower case, wherever they are reached.
_NO_PASSWORDS = ("basicauthblocked", "basic authentication is disabled")


def refused_login(service: Service, url: SplitResult, reply: str = "") -> ServiceError:
    is_microsoft = any(f".{url.hostname}".endswith(f".{domain}") for domain in _MICROSOFT)
    if is_microsoft or any(mark in reply.lower() for mark in _NO_PASSWORDS):
        return takes_no_passwords(service)
    return service.refused_login()


def takes_no_passwords(service: Service) -> ServiceError:
    return service.failure(
        "takes no passwords",
        "Outlook.com, Hotmail and the like need a sign-in (OAuth) that AURA does not have. "
        "Forward that mail to another account, or import it.",
    )
