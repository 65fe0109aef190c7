"""The screen on which the camera and the sun are moved, and a picture is saved."""

from functools import partial
from math import inf, radians

from reforestation.frame import Quality
from reforestation.input.actions import DIRECTIONS, Action
from reforestation.input.events import LEFT_BUTTON, Device, Press
from reforestation.input.holds import Hold, Pixel
from reforestation.language import _
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.lighting import SUN_HEIGHTS, Sun
from reforestation.scene.reels import Format, Subject, frame_of
from reforestation.screens.base import Layout, Part, Screen, weakly
from reforestation.screens.parts.camera import CameraControl
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.shortcuts import ActionTable, Shortcuts
from reforestation.screens.views.saving import Saving, postcard_size
from reforestation.ui.boxes import row
from reforestation.ui.hud import PADDING, message_box
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page
from reforestation.ui.toolbar import Tool, footer, symbol_only, tray_buttons
from reforestation.ui.widgets import CENTRE, GAP, progress_bar

_SKY = 0.4  # the share of the window in which a drag moves the sun
_SUN_STEP = radians(15), radians(4)


class Steering(Part):
    """A drag in the sky moves the sun, and one lower down the camera."""

    def __init__(self, context: Context, scene: BoardScene) -> None:
        self._scene, self._inputs, self._preferences = scene, context.inputs, context.preferences
        self._in_the_sky = False  # where the last press was

    def move_sun(self, right: float, up: float) -> None:
        bearing, height = self._scene.evening
        height = min(max(height + up * _SUN_STEP[1], SUN_HEIGHTS[0]), SUN_HEIGHTS[1])
        self._scene.sun = Sun(bearing - right * _SUN_STEP[0], height)

    def press(self, press: Press, action: Action | None) -> bool:
        cursor, height = self._inputs.cursor, self._scene.viewpoint.size[1]
        self._in_the_sky = cursor is not None and cursor[1] < height * _SKY
        if action in DIRECTIONS:
            self.move_sun(*(axis * (0.4 if press.repeat else 1) for axis in DIRECTIONS[action]))
        return False

    def drag(self, hold: Hold, start: Pixel, end: Pixel) -> None:
        if hold.press.control != LEFT_BUTTON or hold.on_widget:
            return
        viewpoint, unit = self._scene.viewpoint, self._inputs.page.unit
        right, down = ((b - a) / unit for a, b in zip(start, end, strict=True))
        if self._in_the_sky:
            self.move_sun(right / 60, -down / 30)
        else:
            viewpoint.orbit(-right * 0.005, down * 0.003)
            viewpoint.arrive()
        viewpoint.held = True

    def update(self, seconds: float) -> bool:
        viewpoint, gliding = self._scene.viewpoint, self._scene.viewpoint.gliding
        if self._preferences.settings.reduced_motion:
            viewpoint.arrive()
        viewpoint.update(seconds)
        return gliding

    @property
    def wake_in(self) -> float:
        return 0.0 if self._scene.viewpoint.gliding else inf


class PostcardScreen(Screen):
    name = "postcard"
    scene: BoardScene

    def __init__(self, context: Context, subject: Subject) -> None:
        self._context, self._reel = context, subject.reel
        self.scene, self._saving = subject.scene.posed(), Saving(context, subject.name)
        self._steering = Steering(context, self.scene)
        camera = CameraControl(self.scene.viewpoint, context.inputs, context.preferences)
        acts: ActionTable = {
            Action.PLAY: weakly(self._save_postcard),
            Action.REDO: weakly(self._save_moving_picture),
            Action.HINT: weakly(self._show_folder),
            **dict.fromkeys((Action.MENU, Action.UNDO, Action.POSTCARD), context.routes.back),
        }
        super().__init__(Shortcuts(acts), camera, self._steering, self._saving)

    def _save_postcard(self) -> None:
        scene, window = self.scene, self.scene.viewpoint.size
        self._saving.postcard(frame_of(scene, Format(postcard_size(window), Quality.HIGH)))

    def _save_moving_picture(self) -> None:
        if self._reel:
            self._saving.moving_picture(self._reel, self._context.preferences.quality)

    def _show_folder(self) -> None:
        if self._saving.saved:
            self._context.machine.show_folder(self._saving.saved.parent)

    def _help(self) -> str:
        if self._saving.share is not None:
            return _("Making the picture…")
        if self._context.inputs.device is Device.MOUSE:
            return _("Drag the sea to move the camera, and the sky to move the sun.")
        return _("Up, down, left and right move the sun. The camera moves as in a level.")

    def layout(self, page: Page) -> Layout:
        context, saving, prompt = self._context, self._saving, self._context.inputs.prompt
        room, idle = page.rect.inset(page[Length.MARGIN]), saving.share is None
        lower, higher = (partial(self._steering.move_sun, 0, up) for up in (-1, 1))
        sun = [
            Tool("sun down", _("Lower"), "sun_down", prompt(Action.POINT_DOWN), lower),
            Tool("sun up", _("Higher"), "sun_up", prompt(Action.POINT_UP), higher),
        ]
        film = self._save_moving_picture if self._reel and idle else None
        about = _("Saves a moving picture of your moves.")
        right = [Tool("film", _("Film"), "film", prompt(Action.REDO), film, about)]
        if saving.saved:
            folder = Tool("folder", _("Folder"), "folder", prompt(Action.HINT), self._show_folder)
            right.insert(0, folder)
        widgets, tray = footer(page, room, sun, right, (200, page[Length.LOW_TRAY]))
        if saving.share is None:
            save = Tool("save", _("Save postcard"), "", prompt(Action.PLAY), self._save_postcard)
            widgets += tray_buttons(page, tray, [save._replace(primary=True)])
        else:
            widgets.append(progress_bar(page, tray.aligned(min(tray.width, 240), 14), saving.share))

        side = page[Length.CORNER_BUTTON]
        close = Tool("close", _("Close"), "close", prompt(Action.MENU), context.routes.back)
        widgets += row(symbol_only(page, close, side)).placed(room, 1, 0)
        words, width = context.notices.text or self._help(), room.width - 2 * (side + GAP + PADDING)
        message = message_box(page, words, False, width, page[Length.SMALL_TEXT], 4, CENTRE)
        top = room.y + side
        free = room._replace(y=top, height=min(tray.y, room.bottom - page[Length.TOOL]) - top)
        return Layout([*widgets, *message.placed(room, y=0)], scene_area=page.in_pixels(free))
