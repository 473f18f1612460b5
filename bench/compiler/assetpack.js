// node assetpack.js SOURCES OUT png|webp: has PixiJS's AssetPack pack SOURCES/art{tps} as the benchmark asks, and prints
// its count of sprites and the sum of their trimmed areas.
const fs = require("fs");
const path = require("path");

async function main(entry, output, type) {
  const { AssetPack } = await import("@assetpack/core");
  const { compress } = await import("@assetpack/core/image");
  const { pixiManifest } = await import("@assetpack/core/manifest");
  const { texturePacker, texturePackerCompress } = await import("@assetpack/core/texture-packer");

  const pipes = [
    texturePacker({
      texturePacker: { padding: 1, allowRotation: false, alphaThreshold: 0 },
      resolutionOptions: { resolutions: { default: 1 }, maximumTextureSize: 2048 },
    }),
  ];
  // Without these its PNG pages are lossless. Its WebP has the quality 80.
  const formats = { png: "skip", jpg: false, webp: true };
  if (type === "webp") pipes.push(compress(formats), texturePackerCompress(formats));
  await new AssetPack({ entry, output, cache: false, logLevel: "error", pipes: [...pipes, pixiManifest()] }).run();

  const frames = fs
    .readdirSync(output)
    .filter((name) => name.endsWith(".json") && name !== "manifest.json")
    .map((name) => JSON.parse(fs.readFileSync(path.join(output, name))))
    .filter((sheet) => sheet.meta.image.endsWith(type))
    .flatMap((sheet) => Object.values(sheet.frames));
  console.log(frames.length, frames.reduce((sum, { frame }) => sum + frame.w * frame.h, 0));
}

main(...process.argv.slice(2));
