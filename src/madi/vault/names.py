"""What a secret may be called.

A secret becomes an environment variable, so its name must not be one that changes which code a command runs
or where it connects.
"""

import re

from madi.errors import InvalidRequest

NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,127}")
_RESERVED = re.compile(
    r"""
      _ | PATH | CDPATH | FPATH | HOME | PWD | OLDPWD | TMPDIR | USER | LOGNAME | E?UID | PPID | TERM | TZ
    | LANG | LANGUAGE | LC_\w+ | LOCPATH | NLSPATH | GCONV_PATH | GLIBC_TUNABLES | MALLOC_\w+ | XDG_\w+
    | (LD|DYLD)_\w+
    | SHELL | SHELLOPTS | BASH\w* | ENV | ZDOTDIR | IFS | PS[0-4] | PROMPT_COMMAND | (GLOB|EXEC)IGNORE
    | EDITOR | VISUAL | BROWSER | \w*PAGER | LESS(OPEN|CLOSE) | \w+_ASKPASS | (TAR|GREP)_OPTIONS
    | PYTHON\w* | PERL5\w+ | PERLLIB | RUBY(OPT|LIB) | NODE_(OPTIONS|PATH|EXTRA_CA_CERTS|TLS_\w+)
    | CLASSPATH | \w*JAVA_(TOOL_)?OPTIONS | AWK(LIB)?PATH
    | GIT_(CONFIG\w*|SSH\w*|SSL_\w+|DIR|EXEC_PATH|EDITOR|EXTERNAL_DIFF|PROXY_COMMAND|TEMPLATE_DIR)
    | \w+_PROXY | HOSTALIASES | SSL_CERT_(FILE|DIR) | \w+_CA_BUNDLE | OPENSSL_\w+ | CURL_HOME | WGETRC
    """,
    re.VERBOSE | re.IGNORECASE,
)


def check_name(name: str) -> None:
    """Raise InvalidRequest unless a secret may have this name."""
    if not NAME.fullmatch(name):  # not quoted: it may be a value in the wrong field
        raise InvalidRequest(
            "A secret's name has up to 128 letters, digits and underscores, and does not start with a digit."
        )
    if _RESERVED.fullmatch(name):
        raise InvalidRequest(
            f"A secret cannot be named {name}, since that variable changes how programs run."
        )
