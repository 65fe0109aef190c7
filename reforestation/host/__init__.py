"""The machine: window, gamepad, speakers, processes and the desktop. It knows no rules."""
