"""Export and import, against the real Tiled."""
import json
import struct
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree

from harness import PATIENCE, CommandTest

LEVEL = ("name: Fish & <Chips> \"é\"", "theme: red", "abilities: stroke cling", "gravity: 2345.6", "par: 7.5",
         "sign: First {jump}", "sign: Second", "sign: Spare",
         "legend: a=cannon-left(period=90,phase=30) L=lift(period=200) K=key(group=3) C=chaser(from=top)",
         "..................",
         "..C...s..K....?...",
         ".+.?..L...../#..X.",
         "####ii^^^bb###a##.")


class TiledTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("level.txt", *LEVEL)
        self.succeed("export", "level.txt", "-o", "map.tmx")

    def succeed(self, *arguments):
        result = self.inkhop(*arguments)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result

    def tool(self, *command):
        result = subprocess.run(command, cwd=self.folder, env={**self.env, "QT_QPA_PLATFORM": "offscreen"},
                                timeout=PATIENCE, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)

    def hash_of(self, level):
        return self.inkhop_json("check", level)[0]["level_hash"]

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}

    def assert_same_level(self, name):
        self.succeed("import", name, "-o", "back.txt")
        self.assertEqual(self.hash_of("back.txt"), self.hash_of("level.txt"), name)
        self.assertEqual((self.folder / "back.txt").read_text("utf-8"), self.succeed("import", "map.tmx").stdout)

    def test_tiled_draws_an_export(self):
        self.tool("tmxrasterizer", "map.tmx", "map.bmp")
        picture = (self.folder / "map.bmp").read_bytes()
        offset, _, width, height, _, bits = struct.unpack_from("<IIiiHH", picture, 10)
        self.assertEqual((width, height), (18 * 48, 4 * 48))

        def middle_of(column, row):
            at = offset + ((height - 1 - row * 48 - 24) * width + column * 48 + 24) * bits // 8
            return picture[at:at + 3][::-1]

        red, blue = middle_of(0, 3), middle_of(9, 3)
        self.assertGreater(red[0], red[2] + 30)
        self.assertGreater(blue[2], blue[0] + 30)
        self.assertNotEqual(middle_of(14, 3), middle_of(17, 3))  # an object, and an empty cell

    def test_what_tiled_saves_in_each_format_is_the_same_level(self):
        for infinite in (False, True):
            for encoding, compression in (("csv", ""), ("base64", ""), ("base64", "zlib"), ("base64", "gzip"),
                                          ("base64", "zstd"), ("", "")):
                with self.subTest(infinite=infinite, encoding=encoding, compression=compression):
                    self.write_map_in_format("seed.tmx", infinite, encoding, compression)
                    self.tool("tiled", "--export-map", "tmx", "seed.tmx", "saved.tmx")
                    self.tool("tiled", "--export-map", "json", "seed.tmx", "saved.tmj")
                    data = ElementTree.parse(self.folder / "saved.tmx").find("layer/data")
                    self.assertEqual((data.get("encoding", ""), data.get("compression", "")), (encoding, compression))
                    self.assertEqual(data.find("chunk") is not None, infinite)
                    self.assert_same_level("saved.tmx")
                    self.assert_same_level("saved.tmj")

    def write_map_in_format(self, name, infinite, encoding, compression):
        """Tiled saves every layer in the format of the last that it read, so this adds an empty one."""
        tree = ElementTree.parse(self.folder / "map.tmx")
        tree.getroot().set("infinite", str(int(infinite)))
        layer = ElementTree.SubElement(tree.getroot(), "layer", id="9", name="Empty", width="18", height="4")
        formats = {"encoding": encoding, "compression": compression}
        ElementTree.SubElement(layer, "data", {key: value for key, value in formats.items() if value})
        tree.write(self.folder / name, encoding="utf-8")

    def test_tilesets_as_tiled_saves_them(self):
        self.tool("tiled", "--export-map", "json", "--embed-tilesets", "--resolve-types-and-properties", "map.tmx",
                  "embedded.json")
        self.assert_same_level("embedded.json")
        self.tool("tiled", "--export-tileset", "json", "map-tiles.tsx", "tiles.tsj")
        self.tool("tiled", "--export-map", "json", "map.tmx", "saved.tmj")
        saved = json.loads((self.folder / "saved.tmj").read_text("utf-8"))
        saved["tilesets"][0]["source"] = "../tiles.tsj"
        self.write("maps/moved.tmj", json.dumps(saved))
        self.assert_same_level("maps/moved.tmj")

    def test_tileds_csv(self):
        self.write("plain.txt", "....", "+s/X", "#i##")
        self.succeed("export", "plain.txt", "-o", "plain.tmx")
        self.tool("tiled", "--export-map", "csv", "plain.tmx", "plain.csv")
        self.succeed("import", "plain.csv", "-o", "back.txt")
        self.assertEqual(self.hash_of("back.txt"), self.hash_of("plain.txt"))

    def test_numbers_mean_the_same_in_a_map_and_in_its_csv(self):
        self.write("other.tmx", '<map orientation="orthogonal" width="3" height="2" tilewidth="48" tileheight="48">',
                   '<tileset firstgid="1" name="t" tilewidth="48" tileheight="48"><image source="map-tiles.png"/>',
                   '</tileset><layer name="L" width="3" height="2">',
                   '<data encoding="csv">0,31,2147483669,2,13,1</data></layer></map>')
        self.tool("tiled", "--export-map", "csv", "other.tmx", "other.csv")
        for name in ("other.tmx", "other.csv"):
            text = self.succeed("import", name, "--tiles", "1-12=solid 30=star 20=belt-left *=scenery",
                                "--start", "1,1").stdout
            self.assertTrue(text.endswith("\n+s>\n##:\n"), text)

    def test_only_unedited_files_are_replaced(self):
        for _ in range(2):
            self.succeed("export", "level.txt", "-o", "map.tmx")
            self.succeed("import", "map.tmx", "-o", "back.txt")
        self.assertEqual([name for name in self.files() if name.endswith(".bak")], [])
        self.tool("tiled", "--export-map", "tmx", "map.tmx", "map.tmx")
        before = self.files()
        self.succeed("import", "map.tmx", "-o", "level.txt")
        self.succeed("export", "level.txt", "-o", "map.tmx")
        for name in ("level.txt", "map.tmx"):
            self.assertEqual(self.files()[name + ".bak"], before[name])

    def test_bad_input_gets_one_line_and_changes_nothing(self):
        whole = (self.folder / "map.tmx").read_text("utf-8")
        self.write("cut.tmx", whole[:len(whole) // 2])
        self.write("lost.tmx", whole.replace("map-tiles.tsx", "gone.tsx"))
        self.write("iso.tmx", whole.replace("orthogonal", "isometric"))
        before = self.files()
        for arguments, status, words in (
                (["import", "cut.tmx", "-o", "level.txt"], 1, "cut off"),
                (["import", "lost.tmx", "-o", "level.txt"], 1, "gone.tsx"),
                (["import", "iso.tmx", "-o", "level.txt"], 1, "isometric"),
                (["import", "level.txt", "-o", "new.txt"], 1, "neither a Tiled map"),
                (["import", "map.tmx", "-o", "map.tmx"], 2, "would replace"),
                (["import", "map.tmx", "--tiles", "1=sold"], 2, "did you mean 'solid'"),
                (["import", "map.tmx", "--start", "0,0"], 2, "from 1"),
                (["export", "level.txt", "-o", "level.txt"], 2, ".tmx"),
                (["export", "level.txt", "-o", "nowhere/map.tmx"], 2, "nowhere"),
                (["check", "map.tmx"], 1, "inkhop import"),
                (["play", "map.tmx"], 1, "inkhop import")):
            with self.subTest(arguments):
                result = self.inkhop(*arguments)
                self.assertEqual((result.returncode, len(result.stderr.splitlines())), (status, 1), result.stderr)
                self.assertIn(words, result.stderr)
                self.assertEqual(self.files(), before)


if __name__ == "__main__":
    unittest.main()
