"""The buttons for the ways to play beyond the campaign, which several menus show."""

from reforestation.language import _
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.rows import Choice


def other_ways(context: Context) -> list[Choice]:
    return [
        Choice("expeditions", _("Expeditions"), context.routes.expeditions),
        Choice("daily", _("Daily"), context.routes.daily),
        Choice("endless", _("Endless"), context.routes.endless),
        Choice("mine", _("My levels"), context.routes.my_levels),
    ]
