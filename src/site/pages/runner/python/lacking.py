"""Stands in for the modules that Python has on the judge and not in a browser.

An editor often adds such an import by mistake, so importing one is no fault. Using it ends the run.
"""

import builtins
import sys
from types import ModuleType
from typing import Any, NoReturn

WINDOWS_MODULES = {"msvcrt", "nt", "winreg", "winsound"}
# The judge's Python may be older than this one.
REMOVED_MODULES = """aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap nis
    nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib test uu xdrlib"""
JUDGES_MODULES = (sys.stdlib_module_names | set(REMOVED_MODULES.split())) - WINDOWS_MODULES

real_import = builtins.__import__


class Lacked(BaseException):
    """Its argument is the name of what was used."""


class Lacking(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return Lacking(f"{self.__name__}.{name}")

    def __call__(self, *_: object, **__: object) -> NoReturn:
        raise Lacked(self.__name__)


def import_or_stand_in(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
    try:
        return real_import(name, globals, locals, fromlist, level)
    except ImportError as error:
        package = name.partition(".")[0]
        # The library has its own ways to do without a module.
        is_the_programs = globals is None or globals.get("__name__") == "__main__"
        is_misspelt = package in sys.modules and (error.name or "").startswith(package + ".")
        if package not in JUDGES_MODULES or is_misspelt or not is_the_programs:
            raise
        return Lacking(name if fromlist else package)
