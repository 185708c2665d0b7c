"""Random games as a game file's data, with every Place, marker and Fortification crowded together."""

from kakazu_gt.game.catalogue import counter_types

DIRECTIONS = ["N", "NE", "SE", "S", "SW", "NW"]
PHASES = ["RPh", "PFPh", "MPh", "DFPh", "AFPh", "RtPh", "APh", "CCPh"]
SIDES = ["american", "japanese"]
INFANTRY_FLAGS = ["broken", "pinned", "cx", "ti", "fired", "concealed", "hidden", "unarmed", "done"]
VEHICLE_FLAGS = ["immobilized", "mired", "in_reverse", "recalled", "fired", "concealed", "hidden"]


def types_in(*groups):
    return [id for id, each in counter_types().items() if each.group in groups]


INFANTRY = {
    "american": types_in("Infantry", "U.S. Army", "U.S. Marines", "U.S. leaders"),
    "japanese": types_in("Infantry", "Japanese", "Japanese leaders"),
}
WEAPONS = [id for id in types_in("Weapons", "U.S. weapons", "Japanese weapons") if id != "gun"]
VEHICLES = types_in("Tanks", "Other vehicles", "Amphibians")
CRAFT = types_in("Landing craft")
FORTIFICATIONS = types_in("Fortifications")
MARKERS = types_in("Markers")


class RandomGame:
    """`hexes` are the map's, as `hex --json` gives them. The result is in `data`."""

    def __init__(self, map, hexes, random, begun):
        self.random, self.hexes = random, {each["hex"]: each for each in hexes}
        self.nearest = self._outward_from(random.choice([each for each in hexes if each["cave_sites"]]))
        self.data = {
            "format": 1,
            "map": map,
            "view": random.choice([*SIDES, "umpire"]),
            "night": random.random() < 0.3,
            "options": random.sample(["debris_uphill_3", "debris_bog_4", "waterproofed"], 1),
            "complexes": sorted({each["complex"] for each in hexes if each["complex"]}),
            "caves": [],
            "tunnels": [],
            "units": [],
        }
        if begun:
            self.data |= {"turn": 2, "phase": random.choice(PHASES), "player": random.choice(SIDES)}
        self._add_markers()
        self._add_infantry()
        self._add_vehicles()
        self._add_caves()

    def _outward_from(self, centre):
        found = {centre["hex"]: centre}
        waiting = [centre]
        for hex in waiting:
            for side in hex["sides"]:
                if side["to"] not in found:
                    found[side["to"]] = self.hexes[side["to"]]
                    waiting.append(found[side["to"]])
        return waiting

    def _hex(self, suits=lambda hex: len(hex["sides"]) == 6):
        """One of the suitable hexes that are nearest the centre, or None if the map has none."""
        near = [each for each in self.nearest if suits(each)][:25]
        return self.random.choice(near) if near else None

    def _add(self, type, hex, place="", side=None, **keys):
        location = f"{hex['hex']}:{place}" if place else hex["hex"]
        side = side or self.random.choice(SIDES)
        self.data["units"].append({"side": side, "type": type, "hex": location, **keys})

    def _flags(self, flags):
        return dict.fromkeys(self.random.sample(flags, self.random.randrange(3)), True)

    def _add_soldier(self, hex, place="", side=None, **keys):
        side = side or self.random.choice(SIDES)
        carries = self.random.sample(WEAPONS, self.random.randrange(2))
        type = self.random.choice(INFANTRY[side])
        self._add(type, hex, place, side, carries=carries, **self._flags(INFANTRY_FLAGS), **keys)

    def _add_markers(self):
        for type in FORTIFICATIONS:
            self._add(type, self._hex(), hidden=self.random.random() < 0.5)
        for type in MARKERS:
            self._add(type, self._hex())
        for type in ("gun", self.random.choice(WEAPONS)):
            self._add(type, self._hex())

    def _add_infantry(self):
        shelters = {"foxhole": "entrenched", "trench": "entrenched", "pillbox": "pillbox", "wire": "wire"}
        for type, place in shelters.items():
            hex = self._hex()
            self._add(type, hex, hidden=self.random.random() < 0.3)
            self._add_soldier(hex, place)
        for _ in range(4):
            self._add_soldier(self._hex())
        self._add_soldier(self._hex(), sides=self.random.sample(DIRECTIONS, 2), labor=1)
        self._add_soldier(self._hex(), "climb", facing=self.random.choice(DIRECTIONS), value=1)
        self._add_soldier(self._hex(lambda hex: len(hex["sides"]) < 6), "offmap")
        deck = self._hex(lambda hex: {"bridge", "wooden_pier"} & set(hex["terrain"]))
        self._add_soldier(deck, "under")
        self._add(self.random.choice([*FORTIFICATIONS, *MARKERS]), deck, self.random.choice(["", "under"]))
        if gully := self._hex(has_a_crest):
            self._add_soldier(gully, "crest")

    def _add_vehicles(self):
        self._add(self.random.choice(VEHICLES), self._hex(), **self._flags(VEHICLE_FLAGS))
        hex, turn = self._hex(), self.random.randrange(6)
        front = "/".join(hex["sides"][(turn + each) % 6]["to"] for each in (0, 1))
        self._add(self.random.choice(VEHICLES), hex, "bypass", facing=front, sides=DIRECTIONS[(turn + 2) % 6])
        if water := self._hex(lambda hex: "shallow_ocean" in hex["terrain"]):
            state = self.random.choice(["beached", "aground", "stopped"])
            self._add(self.random.choice(CRAFT), water, side="american", **{state: True})
            self._add_soldier(water, "aboard", "american")
            self._add(self.random.choice(["wreck", "smoke", "wire"]), water)
        hex = self._hex()
        self._add("lvt4", hex, side="american")
        self._add_soldier(hex, "aboard", "american")

    def _add_caves(self):
        for primary in (True, False, False, False):
            hex = self._hex(lambda hex: hex["cave_sites"])
            cave = {"hex": hex["hex"], "facing": self.random.choice(hex["cave_sites"]), "primary": primary}
            self.data["caves"].append(cave | {"hidden": self.random.random() < 0.5})
            self._add_soldier(hex, f"cave-{cave['facing']}", "japanese")
            if primary:
                self._add_soldier(hex, "complex", "japanese")
                end = self._hex(lambda other, hex=hex: other is not hex)
                self.data["tunnels"].append({"from": f"{hex['hex']}:complex", "to": end["hex"]})
                self._add_soldier(end, "tunnel", "japanese")

    def clear(self, hexes):
        """It takes away all that is in these hexes, and whatever depended on that."""
        data = self.data
        data["caves"] = [each for each in data["caves"] if each["hex"] not in hexes]
        has_complex = any(each["primary"] for each in data["caves"])
        data["tunnels"] = [
            each for each in data["tunnels"] if has_complex and hex_of(each["from"]) not in hexes
        ]
        data["units"] = [
            each
            for each in data["units"]
            if hex_of(each["hex"]) not in hexes
            and (has_complex or not each["hex"].endswith(":complex"))
            and (data["tunnels"] or not each["hex"].endswith(":tunnel"))
        ]


def hex_of(location):
    return location.partition(":")[0]


def has_a_crest(hex):
    """Crest status needs a gully with no bridge, and a side that is neither gully nor cliff (B20.9)."""
    banks = [each for each in hex["sides"] if not {"gully", "cliff"} & set(each["features"])]
    return "gully" in hex["terrain"] and "bridge" not in hex["terrain"] and bool(banks)
