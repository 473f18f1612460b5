// node free_tex_packer.js ART OUT: packs a folder as the benchmark asks, and prints its count of sprites and the
// sum of their trimmed areas.
const fs = require("fs");
const path = require("path");
const { packAsync } = require("free-tex-packer-core");

async function main(art, out) {
  const images = fs
    .readdirSync(art, { recursive: true })
    .filter((name) => name.endsWith(".png"))
    .sort()
    .map((name) => ({ path: name, contents: fs.readFileSync(path.join(art, name)) }));
  const files = await packAsync(images, {
    width: 2048,
    height: 2048,
    padding: 1,
    packer: "MaxRectsBin",
    packerMethod: "BestShortSideFit",
    allowTrim: true,
    allowRotation: false,
    detectIdentical: true,
    exporter: "JsonArray",
  });

  fs.mkdirSync(out, { recursive: true });
  for (const file of files) fs.writeFileSync(path.join(out, file.name), file.buffer);
  const frames = files.filter((file) => file.name.endsWith(".json")).flatMap((file) => JSON.parse(file.buffer).frames);
  console.log(frames.length, frames.reduce((sum, { frame }) => sum + frame.w * frame.h, 0));
}

main(process.argv[2], process.argv[3]);
