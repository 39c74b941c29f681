"""Tells Windows-1252 from Mac OS Roman, by which of them gives words that people write."""

import re

_VOWELS = "aeiouyàâäéèêëîïôöùûüáíóú"
# Compiled only when a line needs it, since nearly every file is UTF-8.
_ODDITY = rf"""(?x)
         [\udc80-\udcff] | [ƒˆ˜‰†‡‹›‚Ÿ¥¤¦¬¯¸]     # Nobody writes these.
       | (?<=[a-zß-ÿœ])[À-ÖØ-ÞŒŠŽ]                # ZoŽ
       | (?<=[A-Z])[À-ÖØ-Þ](?=[a-z]|[A-Z][a-z])   # CÏur
       | (?<=[^\W\d])[‘™] | (?<=[^\W\d])[•“”…„](?=[^\W\d])
       | (?<![^\W\d])[…„”](?=[^\W\d])
       | (?i:(?<![{_VOWELS}])[šž](?![{_VOWELS}]))  # Bjšrn
       | (?<![^\W\d])[ÁÂ-ÈÊ-ÖØ-Þ](?![^\W\d])       # A letter that is no word by itself.
       | [èê](?![^\W\d])
"""
_LETTERS_ON_A_MAC = re.compile(rb"[\x80-\x84\x86-\x90\x98-\x9b\x9d-\x9f]")


class Decoder:
    """Decodes one file's lines. Where a line reads as well either way, those before it decide."""

    def __init__(self) -> None:
        self._encodings = ["cp1252", "mac_roman"]

    def decode(self, line: bytes) -> str:
        """Bytes that are in doubt stay marked, so that only their own line is unreadable."""
        try:
            return line.decode()
        except UnicodeDecodeError:
            pass
        readings = {name: line.decode(name, "surrogateescape") for name in self._encodings}
        oddities = {name: len(re.findall(_ODDITY, text)) for name, text in readings.items()}
        if min(oddities.values()) and _LETTERS_ON_A_MAC.search(line):
            return line.decode("ascii", "surrogateescape")
        self._encodings.sort(key=oddities.__getitem__)
        return readings[self._encodings[0]]
