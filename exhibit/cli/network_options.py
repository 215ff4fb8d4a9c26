"""The --public-url and --trust-proxy options."""

from ipaddress import ip_network

import click

from exhibit.errors import ExhibitError
from exhibit.web.middleware import proxy


def parse_url_option(_context: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    """Click callback: validate and normalise a site's base URL."""
    try:
        return proxy.normalize_site_url(value) if value else None
    except ExhibitError as error:
        raise click.BadParameter(str(error)) from error


def _parse_networks(
    _context: click.Context, _option: click.Parameter, values: tuple[str, ...]
) -> tuple[proxy.Network, ...]:
    try:
        return tuple(ip_network(value, strict=False) for value in values)
    except ValueError as error:
        raise click.BadParameter(
            "Give an IP address or a network, such as 127.0.0.1 or 10.0.0.0/8."
        ) from error


public_url_option = click.option(
    "--public-url",
    metavar="URL",
    envvar="EXHIBIT_PUBLIC_URL",
    callback=parse_url_option,
    help="The address at which others reach this server, with its path if any. Default: $EXHIBIT_PUBLIC_URL.",
)

trust_proxy_option = click.option(
    "--trust-proxy",
    "trusted_proxies",
    metavar="ADDRESS",
    multiple=True,
    envvar="EXHIBIT_TRUST_PROXY",
    callback=_parse_networks,
    help="Believe the X-Forwarded headers from this IP address or network. Default: $EXHIBIT_TRUST_PROXY.",
)
