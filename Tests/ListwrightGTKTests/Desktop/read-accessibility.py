"""Prints what AT-SPI says of a window as JSON, or lists or performs the actions of a descendant, or sets its value.

Usage: read-accessibility.py TITLE [(ACTION | --list | --value=NUMBER) CHILD_INDEX...]
"""

import json
import sys

import pyatspi

# Newer versions of GTK and of AT-SPI have other names for these roles. The tests use the older ones.
ROLES: dict = {"grouping": "panel", "button": "push button"}


def action_names(node) -> list:
    if "Action" not in node.get_interfaces():
        return []
    actions = node.queryAction()
    return [actions.getName(index) for index in range(actions.nActions)]


def read_text(text) -> str:
    return text.getText(0, text.characterCount)


def read_value(value) -> list:
    return [value.minimumValue, value.currentValue, value.maximumValue]


def read(node, path: list) -> dict:
    interfaces: list = node.get_interfaces()
    has_frame: bool = "Component" in interfaces
    return {
        "role": ROLES.get(node.getRoleName(), node.getRoleName()),
        "name": node.name,
        "description": node.description,
        "states": [pyatspi.stateToString(state) for state in node.getState().getStates()],
        "text": read_text(node.queryText()) if "EditableText" in interfaces else None,
        "value": read_value(node.queryValue()) if "Value" in interfaces else None,
        "frame": list(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)) if has_frame else [0] * 4,
        "path": path,
        "children": [read(child, path + [index]) for index, child in enumerate(node) if child is not None],
    }


def find_window(title: str):
    windows: list = [window for app in pyatspi.Registry.getDesktop(0) if app for window in app if window]
    return next(window for window in windows if window.name == title)


def main(title: str, action: str = "", *path: str) -> None:
    # The default gives an app less than a second to answer, which on a busy machine is too little.
    pyatspi.setTimeout(30_000, 30_000)
    if not action:
        try:
            print(json.dumps(read(find_window(title), [])))
        except Exception as error:  # The window is not there yet, or its tree has changed. The test asks again.
            print(json.dumps(repr(error)))
        return
    node = find_window(title)
    for index in path:
        node = node[int(index)]
    if action == "--list":
        print("\n".join(action_names(node)))
    elif action.startswith("--value="):
        node.queryValue().currentValue = float(action.removeprefix("--value="))
    else:
        node.queryAction().doAction(action_names(node).index(action))


main(*sys.argv[1:])
