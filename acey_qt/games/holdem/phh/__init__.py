"""The export of hand histories in PHH, the open format of https://github.com/uoftcprg/phh-std."""
