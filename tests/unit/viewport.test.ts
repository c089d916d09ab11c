import { ZoomTransform, zoom } from "d3-zoom";
import fc from "fast-check";
import { expect, test } from "vitest";
import { box } from "../../web/src/scene/geometry.ts";
import { placing } from "../../web/src/views/viewport.ts";

const place = fc.integer({ min: -3000, max: 3000 });
const length = fc.integer({ min: 1, max: 3000 });

test("a figure is put where a gesture may leave it, so the next one starts without a jump", () => {
  const anyBounds = fc.tuple(place, place, length, length).map((sides) => box(...sides));
  const anySize = fc.record({ width: length, height: length });
  const anyPoint = fc.tuple(place, place);
  const tenths = fc.integer({ min: 1, max: 90 });
  const agrees = fc.property(anyBounds, anySize, anyPoint, tenths, (bounds, size, point, scale) => {
    const { k, x, y } = placing(point, [10, 20], scale / 10, { bounds, size, scales: [0.5, 6] });
    expect(k).toBe(Math.min(6, Math.max(0.5, scale / 10)));
    const corners = (area) => [
      [area.x, area.y],
      [area.x + area.width, area.y + area.height],
    ];
    const wanted = new ZoomTransform(k, 10 - k * point[0], 20 - k * point[1]);
    const allowed = zoom().constrain()(wanted, corners({ x: 0, y: 0, ...size }), corners(bounds));
    expect([x, y]).toEqual([expect.closeTo(allowed.x), expect.closeTo(allowed.y)]);
  });
  fc.assert(agrees, { seed: 24 });
});
