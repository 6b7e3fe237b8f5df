/** Wood and stone, computed for each pixel from where it lies in the block, so that there are no images to load. */
import { DoubleSide, MeshPhongMaterial, NoBlending, ShadowMaterial } from 'three';
import type { MeshPhongMaterialParameters, Texture } from 'three';
import { BOARD_SIZE } from '../../lib/cells';
import { VERGE } from './town';

const GRAIN = /* glsl */ `
  varying vec3 vPlace;

  float scramble(vec3 p) {
    p = fract(p * 0.1031);
    p += dot(p, p.zyx + 31.32);
    return fract((p.x + p.y) * p.z);
  }

  float noise(vec3 p) {
    vec3 i = floor(p), f = smoothstep(0.0, 1.0, fract(p));
    vec2 e = vec2(0.0, 1.0);
    vec4 west = vec4(scramble(i), scramble(i + e.xyx), scramble(i + e.xxy), scramble(i + e.xyy));
    vec4 east = vec4(scramble(i + e.yxx), scramble(i + e.yyx), scramble(i + e.yxy), scramble(i + e.yyy));
    vec4 x = mix(west, east, f.x);
    vec2 y = mix(x.xz, x.yw, f.y);
    return mix(y.x, y.y, f.z);
  }

  // Detail fades to its average where it is finer than a pixel, or it would shimmer.
  float resolved(float detail, float average, float phase) {
    return mix(detail, average, smoothstep(0.35, 0.9, fwidth(phase)));
  }

  // From 0 in pale early wood to 1 in dark late wood. The trunk lies roughly along x.
  float wood(vec3 p) {
    float years = 9.0 * (p.z + 0.8 * p.y + 0.06 * p.x) + 8.0 * noise(p * vec3(0.3, 1.6, 1.6));
    float age = fract(years);
    float ring = smoothstep(0.3, 0.85, age) * (1.0 - smoothstep(0.85, 1.0, age));
    float season = 0.4 + 0.6 * scramble(vec3(floor(years)));
    float fibre = noise(p * vec3(2.2, 48.0, 48.0));
    return 0.55 * resolved(ring * season, 0.25, years) + 0.45 * resolved(fibre, 0.5, 26.0 * (p.y + p.z));
  }
`;

/** Height is taken within the piece, so that the grain stays put while it is lifted. */
const PLACE = 'vPlace = position + vec3(modelMatrix[3].x, 0.0, modelMatrix[3].z);';

const after = (source: string, chunk: string, code: string) =>
  source.replace(`#include <${chunk}>`, (include) => `${include}\n${code}`);

/** For the geometry of a `Carving`. */
export function carvedMaterial(parameters: MeshPhongMaterialParameters = {}): MeshPhongMaterial {
  const material = new MeshPhongMaterial({ vertexColors: true, shininess: 22, shadowSide: DoubleSide, ...parameters });
  material.onBeforeCompile = (shader) => {
    // Not a message: GLSL.
    const declarations = 'attribute vec2 finish; varying vec2 vFinish; varying vec3 vPlace;';
    shader.vertexShader = after(shader.vertexShader, 'common', declarations);
    shader.vertexShader = after(shader.vertexShader, 'begin_vertex', `vFinish = finish; ${PLACE}`);
    // Not a message: GLSL.
    shader.fragmentShader = after(shader.fragmentShader, 'common', `varying vec2 vFinish; ${GRAIN}`);
    shader.fragmentShader = after(
      shader.fragmentShader,
      'color_fragment',
      /* glsl */ `
        totalEmissiveRadiance += diffuseColor.rgb * vFinish.y;
        vec3 timber = mix(vec3(1.14, 1.18, 1.22), vec3(0.66, 0.55, 0.44), wood(vPlace));
        vec3 stone = vec3(0.84 + 0.26 * noise(vPlace * 9.0));
        diffuseColor.rgb *= mix(stone, timber, vFinish.x);
        // Less of the sky reaches the foot of a wall.
        diffuseColor.rgb *= 0.72 + 0.28 * smoothstep(0.0, 0.45, abs(vPlace.y));
      `,
    );
  };
  return material;
}

/**
 * The ground is a window onto the marks that lie under the canvas. It adds only what darkens them: the grain, the
 * grooves of the grid, and shadows. `builtUp` has a texel for each square, which is 1 where something stands.
 */
export function groundMaterial(builtUp: Texture): ShadowMaterial {
  const material = new ShadowMaterial({ blending: NoBlending, transparent: false });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.builtUp = { value: builtUp };
    // Not a message: GLSL.
    shader.vertexShader = after(shader.vertexShader, 'common', 'varying vec3 vPlace;');
    shader.vertexShader = after(shader.vertexShader, 'begin_vertex', PLACE);
    // Not a message: GLSL.
    shader.fragmentShader = after(shader.fragmentShader, 'common', `uniform sampler2D builtUp; ${GRAIN}`);
    shader.fragmentShader = after(
      shader.fragmentShader,
      'premultiplied_alpha_fragment',
      /* glsl */ `
        const float SIZE = ${BOARD_SIZE}.0;
        vec2 place = vPlace.xz, square = floor(place), pixel = fwidth(place);
        // Each square is cut from its own piece of veneer, and lies across its neighbours.
        float odd = mod(square.x + square.y, 2.0);
        vec2 along = mix(place, place.yx, odd);
        float light = 1.0 - 0.26 * wood(vec3(along.x, 9.0 * scramble(square.xyx), along.y)) - 0.05 * odd;

        vec2 groove = 1.0 - smoothstep(0.012 - 0.6 * pixel, 0.012 + 0.8 * pixel, abs(place - round(place)));
        light *= 1.0 - 0.5 * max(groove.x, groove.y);

        vec2 toWall = min(place, SIZE - place) + ${VERGE};
        light *= 0.72 + 0.28 * smoothstep(0.0, 0.45, min(toWall.x, toWall.y));
        light *= 1.0 - 0.3 * smoothstep(0.15, 0.85, texture2D(builtUp, place / SIZE).r);
        light *= 0.58 + 0.42 * getShadowMask();
        gl_FragColor = vec4(0.1, 0.045, 0.02, 1.0) * (1.0 - light);
      `,
    );
  };
  return material;
}
