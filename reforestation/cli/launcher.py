from argparse import Namespace

from reforestation.errors import printable
from reforestation.host import launcher
from reforestation.language import _


def run(options: Namespace) -> int:
    if options.action == "install":
        path = printable(launcher.install())
        print(_("Reforestation is now in the desktop's menu: {path}", path=path))
    elif removed := launcher.remove():
        print(_("Removed {path}", path=printable(removed)))
    else:
        print(_("Reforestation is not in the desktop's menu."))
    return 0
