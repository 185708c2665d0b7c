# A "?" with nothing under it (A12.11). It moves as Infantry does, and has a Morale Level of 7 when it is
# attacked (A12.14). The fields are those of infantry.yaml.

Markers:
  dummy: {name: Dummy, size: half-squad, morale: 7, dummy: yes}
