#!/usr/bin/env python3
"""usage: check.py TEMPLATE.ts TRANSLATION.ts...

Fails unless each translation has all of the template's texts and no others, finished and with the same placeholders.
"""

import re
import sys
from xml.etree import ElementTree

PLACEHOLDER = re.compile(r"%L?(?:\d+|n)|%p")
SHORTCUT = re.compile(r"(?:(?:Ctrl|Shift|Alt)\+)+\w+")


def messages_in(path):
    return {
        (context.findtext("name"), message.findtext("source"), message.findtext("comment", "")): message
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def problem_with(source, message):
    if message is None:
        return "is missing"
    translation = message.find("translation")
    if translation is None or translation.get("type"):
        return "is unfinished"
    for form in translation.findall("numerusform") or [translation]:
        text = form.text or ""
        if not text.strip():
            return "is empty"
        if set(PLACEHOLDER.findall(text)) != set(PLACEHOLDER.findall(source)):
            return "has other placeholders than its source"
        if SHORTCUT.fullmatch(source) and text != source:
            return "is a shortcut, whose keys Qt translates itself"
    return None


def problems_in(path, wanted):
    found = messages_in(path)
    for key in sorted(wanted.keys() | found.keys()):
        context, source, _ = key
        problem = problem_with(source, found.get(key)) if key in wanted else "is no longer in the source"
        if problem:
            yield f'{path}: {context}: "{source}" {problem}'


def main(template, *translations):
    wanted = messages_in(template)
    problems = [problem for path in translations for problem in problems_in(path, wanted)]
    if problems:
        sys.exit("\n".join(problems + [f"Problems: {len(problems)}. See docs/translating.md."]))


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
