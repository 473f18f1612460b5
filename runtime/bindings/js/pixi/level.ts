// A scene on PixiJS's stage.
import {
  type BLEND_MODES,
  Buffer,
  BufferUsage,
  color32BitToUniform,
  type DestroyOptions,
  Geometry,
  RenderContainer,
  type Renderer,
  State,
  Texture,
  type TextureSource,
  type WebGLRenderer,
} from 'pixi.js';

import {type Batch, type Blend, DrawList, type Given, type Pack, type Scene, type View, vertexLayout} from '../index.js';
import {BatchShader} from './shader.js';
import {sourceOf} from './textures.js';

const blendModes: Record<Blend, BLEND_MODES> = {normal: 'normal', additive: 'add', multiply: 'multiply'};

/** Where PixiJS's own meshes bind the projection, and the rest of what a render pass shares. */
const globalUniformsGroup = 100;

function isWebGl2(renderer: Renderer): renderer is WebGLRenderer {
  return 'gl' in renderer && renderer.context.webGLVersion === 2;
}

/** Draws a scene as it is whenever PixiJS renders. Advance it with `level.scene.update`. */
export class Level extends RenderContainer {
  private list: DrawList;
  private readonly images = new Map<number, TextureSource>();
  private readonly shader = new BatchShader();
  private readonly state = State.for2d();
  private readonly vertices = new Buffer({data: new Uint8Array(4), usage: BufferUsage.VERTEX, shrinkToFit: false});
  private readonly indices = new Buffer({data: new Uint32Array(1), usage: BufferUsage.INDEX, shrinkToFit: false});
  private readonly geometry: Geometry;
  private screen = {x: 0, y: 0};

  /**
   * It takes the scene over, and closes it when it is destroyed. `view` is how the scene is looked at, and may be
   * changed at any time. With no `size`, it is as large as the renderer's screen.
   */
  constructor(
    pack: Pack,
    readonly scene: Scene,
    public view: Given<View> = {},
  ) {
    super({
      label: scene.getInfo().name,
      addBounds: (bounds) => {
        const {x = 0, y = 0} = this.view.size ?? this.screen;
        Object.assign(bounds, {minX: 0, minY: 0, maxX: x, maxY: y});
      },
      containsPoint: ({x, y}) => x >= 0 && y >= 0 && x < this.bounds.maxX && y < this.bounds.maxY,
    });
    this.allowChildren = true;
    const [buffer, stride] = [this.vertices, vertexLayout.size];
    this.geometry = new Geometry({
      attributes: {
        aPosition: {buffer, stride, format: 'float32x2', offset: vertexLayout.position},
        aUv: {buffer, stride, format: 'float32x2', offset: vertexLayout.uv},
        aColor: {buffer, stride, format: 'unorm8x4', offset: vertexLayout.color},
      },
      indexBuffer: this.indices,
    });
    this.list = DrawList.create(pack, 'premultiplied');
  }

  /** Plays on with another build of the pack. If that lacks the scene, this throws and nothing changes. */
  hotReload(pack: Pack): void {
    this.scene.hotReload(pack);
    this.freePages();
    this.list = DrawList.create(pack, 'premultiplied');
  }

  override render(renderer: Renderer): void {
    if (!isWebGl2(renderer)) throw new Error("a Level needs WebGL 2: start PixiJS with preference: 'webgl'");
    this.screen = {x: renderer.screen.width, y: renderer.screen.height};
    const size = this.view.size ?? this.screen;
    // Or PixiJS would keep the bounds that it had before a resize.
    if (size.x !== this.bounds.maxX || size.y !== this.bounds.maxY) this.onViewUpdate();
    this.list.addScene(this.scene, {...this.view, size});
    const frame = this.list.finish();
    for (const image of frame.uploads) this.images.set(image.id, sourceOf(image));

    this.vertices.setDataWithSize(frame.vertices, frame.vertices.length, true);
    this.indices.setDataWithSize(frame.indices, frame.indices.length, true);
    this.shader.groups[globalUniformsGroup] = renderer.globalUniforms.bindGroup;
    this.shader.uniforms.uTransform = this.groupTransform;
    color32BitToUniform(this.groupColorAlpha, this.shader.uniforms.uTint, 0);
    for (const batch of frame.batches) this.drawBatch(renderer, batch);

    // A shader is no use once a texture that it holds has been destroyed.
    this.shader.resources.uPage = this.shader.resources.uDepth = Texture.EMPTY.source;
    for (const id of frame.releases) {
      this.images.get(id)?.destroy();
      this.images.delete(id);
    }
  }

  private drawBatch(renderer: WebGLRenderer, batch: Batch): void {
    const {geometry, shader, state} = this;
    const {xAxis, yAxis, origin} = batch.depthTransform;
    const page = this.images.get(batch.image);
    shader.resources.uPage = page;
    shader.uniforms.uNearest = Number(page?.scaleMode === 'nearest');
    shader.resources.uDepth = this.images.get(batch.depthImage) ?? Texture.EMPTY.source;
    shader.uniforms.uDepthTransform.set(xAxis.x, xAxis.y, yAxis.x, yAxis.y, origin.x, origin.y);
    shader.uniforms.uNearness = batch.nearness;
    shader.uniforms.uField.set([batch.fieldRange, batch.fieldGrowth]);
    state.blendMode = blendModes[batch.blend];
    renderer.encoder.draw({geometry, shader, state, start: 6 * batch.firstQuad, size: 6 * batch.quadCount});
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    super.destroy(options);
    this.shader.destroy();
    this.geometry.destroy(true);
    this.freePages();
    this.scene.close();
  }

  private freePages(): void {
    for (const image of this.images.values()) image.destroy();
    this.images.clear();
    this.list.close();
  }
}
