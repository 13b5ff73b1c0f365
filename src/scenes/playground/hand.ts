import { inOutQuad } from '../../engine/easing.ts';
import { clamp, lerp, type Point } from '../../engine/math.ts';
import { Tween } from '../../engine/tween.ts';
import { stepFocus } from '../../ui/focus.ts';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const KEY_STEP = 14;
const DRAG_SECONDS = 0.8;

/** One pointer on a canvas, in the canvas's pixels, moved by touch, mouse or the arrow keys. */
export class CanvasHand {
  x = 100;
  y = 100;
  down = false;
  /** The keyboard has no pointer of its own, so one must be drawn. */
  needsCursor = false;
  #drag?: Tween;

  constructor(canvas: HTMLCanvasElement, onPress: () => void) {
    const moveTo = (x: number, y: number, down: boolean, byKey: boolean): void => {
      const pressed = down && !this.down;
      Object.assign(this, {
        x: clamp(x, 0, canvas.width),
        y: clamp(y, 0, canvas.height),
        down,
        needsCursor: byKey,
      });
      if (pressed) onPress();
    };
    const follow = (event: PointerEvent, down: boolean): void => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      // The picture keeps its shape, in the middle of the element.
      const zoom = Math.min(width / canvas.width, height / canvas.height);
      moveTo(
        (event.clientX - left - width / 2) / zoom + canvas.width / 2,
        (event.clientY - top - height / 2) / zoom + canvas.height / 2,
        down,
        false,
      );
    };
    const isPressKey = ({ code }: KeyboardEvent): boolean => code === 'Space' || code === 'Enter';

    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.down = false;
      follow(event, true);
    };
    canvas.addEventListener('pointermove', (event) => {
      if (this.down) follow(event, true);
    });
    canvas.onlostpointercapture = canvas.onblur = () => moveTo(this.x, this.y, false, false);
    canvas.onkeydown = (event) => {
      const { x, y } = ARROWS[event.code] ?? { x: 0, y: 0 };
      if (!x && !y && !isPressKey(event)) return;
      event.preventDefault();
      // A remote has no Tab key, so a fresh press at the bottom edge leads out.
      if (y > 0 && this.y === canvas.height && !event.repeat && !this.down) stepFocus(1);
      else moveTo(this.x + x * KEY_STEP, this.y + y * KEY_STEP, this.down || isPressKey(event), true);
    };
    canvas.addEventListener('keyup', (event) => {
      if (isPressKey(event)) moveTo(this.x, this.y, false, true);
    });
    // A switch or gamepad can only click, so it drags from somewhere new each time, through the middle.
    canvas.onclick = ({ detail }) => {
      if (detail) return;
      const { width, height } = canvas;
      const [x, y] = [Math.random() * width, Math.random() * height];
      this.down = false;
      moveTo(x, y, true, true);
      this.#drag = new Tween().to(DRAG_SECONDS, inOutQuad, (share) =>
        moveTo(lerp(x, width - x, share), lerp(y, height - y, share), share < 1, true),
      );
    };
  }

  update(seconds: number): void {
    this.#drag?.advance(seconds);
  }
}
