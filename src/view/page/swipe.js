// Tells a swipe from a pinch, a tap and the mouse's other buttons.

const SHORTEST_SWIPE = 24;

/**
 * @param {HTMLElement} surface
 * @param {(direction: number) => void} tilt
 */
export function watchSwipes(surface, tilt) {
  /** @type {PointerEvent | undefined} */
  let start;
  surface.onpointerdown = (event) => {
    // A second finger makes it a pinch, which is the browser's.
    start = event.isPrimary && event.button === 0 ? event : undefined;
    if (start) surface.setPointerCapture(event.pointerId);
  };
  surface.onpointercancel = () => (start = undefined);
  surface.onpointerup = (end) => {
    if (start?.pointerId !== end.pointerId) return;
    const [right, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    const reach = [-right, right, -down, down];
    start = undefined;
    if (Math.max(...reach) >= SHORTEST_SWIPE) tilt(reach.indexOf(Math.max(...reach)));
  };
}
