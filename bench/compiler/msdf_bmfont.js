// node msdf_bmfont.js FONT CHARACTERS OUT: bakes a font as the benchmark asks, and prints its count of glyphs last.
const fs = require("fs");
const path = require("path");
const generate = require("msdf-bmfont-xml");

const [font, characters, out] = process.argv.slice(2);
const options = {
  charset: [...fs.readFileSync(characters, "utf8")],
  filename: "font",
  fontSize: 32,
  distanceRange: 6,
  textureSize: [2048, 2048],
  outputType: "json",
};

function save(error, pages, descriptor) {
  if (error) throw error;
  fs.mkdirSync(out, { recursive: true });
  pages.forEach((page, i) => fs.writeFileSync(path.join(out, `${i}.png`), page.texture));
  fs.writeFileSync(path.join(out, "font.json"), descriptor.data);
  console.log(JSON.parse(descriptor.data).chars.length);
}

generate(fs.readFileSync(font), options, save);
