"""Saving the level under another name, in the same folder."""

import os
from functools import partial

from reforestation.language import _
from reforestation.screens.editor.document import Document
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice
from reforestation.screens.parts.text_entry import TextEntry
from reforestation.storage.own_levels import file_name_for


def ask_to_save_as(menus: Menus, document: Document) -> None:
    def named(typed: str) -> None:
        if not typed:
            return
        path = document.draft.folder / file_name_for(typed.lower().removesuffix(".json"))
        if path == document.draft.path and not document.draft.saves_beside:
            document.save()
        elif not os.path.lexists(path):
            document.write(path=path)
        else:
            menus.ask(
                _("Replace {name}?", name=path.name),
                _("If you save over it, a copy goes to deleted-levels."),
                Choice("another", _("Choose another name"), partial(ask, typed), primary=True),
                Choice("save", _("Save over it"), partial(document.write, path=path)),
            )

    def ask(words: str) -> None:
        TextEntry(menus, _("Save as"), words, named, select=True)

    ask(document.draft.path.stem)
