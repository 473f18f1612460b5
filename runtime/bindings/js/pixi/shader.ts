// Draws the batches of a draw list's frame in PixiJS's WebGL renderer.
import {GlProgram, Matrix, Shader, Texture, UniformGroup} from 'pixi.js';

// PixiJS sets the first four uniforms.
const vertex = `#version 300 es
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform vec4 uWorldColorAlpha;
uniform vec2 uResolution;
uniform float uNearest;
uniform mat3 uTransform;
uniform mat3 uDepthTransform;
uniform vec4 uTint;
in vec2 aPosition;
in vec2 aUv;
in vec4 aColor;
out vec2 vUv;
out vec2 vDepthUv;
out vec4 vColor;

void main() {
    vec3 position = vec3(aPosition, 1.0);
    vec2 clip = (uProjectionMatrix * uWorldTransformMatrix * uTransform * position).xy;
    // A rasteriser may keep only sixteenths of a pixel. At the odd ones, no pixel's centre is on a texel's edge.
    if (uNearest > 0.0) clip = (floor((clip + 1.0) * 4.0 * uResolution) + 0.5) / (4.0 * uResolution) - 1.0;
    gl_Position = vec4(clip, 0.0, 1.0);
    vUv = aUv;
    vDepthUv = (uDepthTransform * position).xy;
    vColor = aColor * uTint * uWorldColorAlpha;
}`;

// A distance field's edge is one pixel soft, but never so soft that the field's end would show.
const fragment = `#version 300 es
precision highp float;
uniform sampler2D uPage;
uniform sampler2D uDepth;
uniform vec2 uField;  // Its range and its growth.
uniform float uNearness;
in vec2 vUv;
in vec2 vDepthUv;
in vec4 vColor;
out vec4 color;

void main() {
    color = texture(uPage, vUv);
    if (uField.x > 0.0) {
        vec2 texel = vUv * vec2(textureSize(uPage, 0));
        float pixels = 1.0 / max(length(dFdx(texel)), length(dFdy(texel)));
        float median = max(min(color.r, color.g), min(max(color.r, color.g), color.b));
        float inside = (median - 0.5) * uField.x + uField.y;
        color = vec4(clamp(inside * max(pixels, 1.0 / (uField.x - 2.0 * uField.y)) + 0.5, 0.0, 1.0));
    }
    color *= vColor;
    if (uNearness < 255.0 && floor(vDepthUv) == vec2(0.0)) {
        if (textureLod(uDepth, vDepthUv, 0.0).r * 255.0 > uNearness + 0.5) color = vec4(0.0);
    }
}`;

function makeUniforms() {
  return new UniformGroup({
    uTransform: {type: 'mat3x3<f32>', value: new Matrix()},
    uDepthTransform: {type: 'mat3x3<f32>', value: new Matrix()},
    uTint: {type: 'vec4<f32>', value: new Float32Array(4)},
    uField: {type: 'vec2<f32>', value: new Float32Array(2)},
    uNearest: {type: 'f32', value: 0},
    uNearness: {type: 'f32', value: 255},
  });
}

export class BatchShader extends Shader {
  readonly uniforms: ReturnType<typeof makeUniforms>['uniforms'];

  constructor() {
    const settings = makeUniforms();
    super({
      glProgram: GlProgram.from({name: 'assetc-level', vertex, fragment}),
      resources: {settings, uPage: Texture.EMPTY.source, uDepth: Texture.EMPTY.source},
    });
    this.uniforms = settings.uniforms;
  }
}
