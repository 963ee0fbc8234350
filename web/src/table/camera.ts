import { signal } from "@preact/signals";
import { type Selection, select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import {
  type Box,
  between,
  bounds,
  centreOf,
  clamp,
  distance,
  encloses,
  middle,
  nearest,
  type Point,
  sizeOf,
} from "../geometry/points";
import { ease, mayMove, nextFrame } from "../playback/speed";
import type { Layout } from "../protocol";

// Scales are in pixels an inch.
const CLOSEST = 140;
/** Below this, figures are too small to tell apart, so the camera starts closer. */
const SMALLEST_CLEAR = 20;
/** A table no wider than this is worth seeing whole, even from a little farther off. */
const SMALL_TABLE = { width: 48, clear: 15 };
const COMFORTABLE = 24;
/** A narrow window starts farther off, to show this much of the table across. */
const FEWEST_INCHES = 20;
/** The scale at which vessels can just be made out, and the scale at which they are comfortable to see. */
const FARTHEST_FLEET = 8;
const NEAR_FLEET = 12;
const GLIDE_MS = 380;
/** Inches of table to keep in view round whatever is shown. */
const ELBOW_ROOM = 1.5;
const RIGHT_BUTTON = 2;
export const CLICK_SLOP_PX = 6;

function contentBox(element: HTMLElement): Box {
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(element);
  return {
    left: parseFloat(paddingLeft),
    top: parseFloat(paddingTop),
    right: element.clientWidth - parseFloat(paddingRight),
    bottom: element.clientHeight - parseFloat(paddingBottom),
  };
}

/** Which part of the table is in view. */
export class Camera {
  readonly view = signal(zoomIdentity);
  /** The scale at which the table is drawn. During a gesture the drawing is only stretched, which is cheap. */
  readonly drawnScale = signal(1);
  readonly size = signal<Point>([1, 1]);
  /** The places that it was last asked to show. */
  readonly watched = signal<Point[]>([]);
  /** Where an announcement lies in the window, in pixels. Buttons on the table keep off it. */
  readonly announcement = signal<Box | undefined>(undefined);
  /** Set while a drag means something other than panning. */
  held = false;

  private readonly behaviour = zoom<HTMLElement, unknown>().clickDistance(CLICK_SLOP_PX);
  private element?: Selection<HTMLElement, unknown, null, undefined>;
  /** The part of the window where nothing floats, in pixels. The style sheet gives it as the element's padding. */
  private clearing: Box = { left: 0, top: 0, right: 1, bottom: 1 };
  private fitted = true;
  private everShown = false;
  private dragging = false;
  private glides = 0;

  constructor(private readonly table: Layout) {}

  /** Listens to an element until the returned function is called. */
  attach(element: HTMLElement): () => void {
    this.element = select(element);
    this.behaviour
      .filter((event: MouseEvent) => event.type === "wheel" || (!this.held && event.button !== RIGHT_BUTTON))
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.view.value = transform;
        if (!sourceEvent) return;
        this.dragging = true;
        this.fitted = false;
        this.glides++;
      })
      .on("end", ({ sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (!sourceEvent) return;
        this.dragging = false;
        this.redraw();
      });
    this.element.call(this.behaviour).on("dblclick.zoom", null);
    const resize = () => this.resize(element);
    const observer = new ResizeObserver(resize);
    observer.observe(element);
    resize();
    return () => observer.disconnect();
  }

  toTable = (screen: Point): Point => this.view.peek().invert(screen);

  /** The place on the table that is in the middle of the view. */
  get centre(): Point {
    return this.toTable(centreOf(this.clearing));
  }

  fit() {
    this.fitted = true;
    this.glide(this.tableCentre, this.fitScale);
  }

  zoomBy(times: number) {
    this.fitted = false;
    this.glide(this.centre, clamp(this.view.peek().k * times, this.fitScale, CLOSEST));
  }

  panBy([x, y]: Point) {
    const { k } = this.view.peek();
    this.element?.call(this.behaviour.translateBy, x / k, y / k);
  }

  /**
   * Brings places into view, and the `extras` too if there is room. It does nothing if they are in view already, or
   * the player has hold of the table. For what is `large`, it will draw back to make room.
   */
  show(places: Point[], extras: Point[] = [], large = false) {
    if (places.length === 0 || this.dragging) return;
    this.watched.value = places;
    const clear = this.table.width <= SMALL_TABLE.width ? SMALL_TABLE.clear : SMALLEST_CLEAR;
    const tooFar = !this.everShown && this.fitted && this.fitScale < clear;
    const near = tooFar ? this.comfortableScale : this.view.peek().k;
    const scale = large ? Math.min(near, this.fleetScale([...places, ...extras])) : near;
    const frame = this.frame(places, extras, scale);
    const centre = centreOf(frame);
    this.everShown = true;
    if (tooFar) {
      this.fitted = false;
      this.jump(centre, scale);
      this.redraw();
    } else if (!this.fitted && !encloses(this.inTheClear, frame)) {
      this.glide(centre, scale);
    }
  }

  /** Like `show`, but draws back as far as it must to have all the places clear of what floats over the table. */
  showAll(places: Point[]) {
    if (places.length === 0 || this.dragging) return;
    if (this.fitted && this.fitScale >= SMALL_TABLE.clear) return this.show(places);
    const { left, top, right, bottom } = this.clearing;
    this.watched.value = places;
    if (this.everShown && encloses(this.inTheClear, bounds(places))) return;
    const frame = bounds(places, ELBOW_ROOM);
    const [width, height] = sizeOf(frame);
    const needed = Math.min((right - left) / width, (bottom - top) / height);
    this.everShown = true;
    this.fitted = false;
    this.glide(centreOf(frame), clamp(needed, this.fitScale, this.comfortableScale));
  }

  /** Like `show`, but comes closer if the whole table is in view and too small to play on. */
  visit(places: Point[]) {
    if (this.fitScale < SMALL_TABLE.clear) this.everShown = false;
    this.show(places);
  }

  /** The most that fits in the window: everything, just the places, or only the midmost of them. */
  private frame(places: Point[], extras: Point[], scale: number): Box {
    const [width, height] = sizeOf(this.clearing);
    const fits = ({ left, top, right, bottom }: Box) =>
      (right - left) * scale <= width && (bottom - top) * scale <= height;
    const centre = middle(places);
    const midmost = nearest(places, (place) => distance(place, centre)) ?? centre;
    const boxes = [[...places, ...extras], places].map((points) => bounds(points, ELBOW_ROOM));
    return boxes.find(fits) ?? bounds([midmost], ELBOW_ROOM);
  }

  /** The scale that shows all the places with room to spare, unless that would be too far off. */
  private fleetScale(places: Point[]): number {
    const [[width, height], { left, top, right, bottom }] = [sizeOf(this.clearing), bounds(places, 1.5 * ELBOW_ROOM)];
    const needed = Math.min(width / (right - left), height / (bottom - top));
    return Math.max(needed < FARTHEST_FLEET ? NEAR_FLEET : needed, this.fitScale);
  }

  /** The part of the table that is in view, with nothing floating over it. */
  private get inTheClear(): Box {
    const { left, top, right, bottom } = this.clearing;
    return bounds([this.toTable([left, top]), this.toTable([right, bottom])]);
  }

  private get comfortableScale(): number {
    return clamp(this.size.peek()[0] / FEWEST_INCHES, SMALLEST_CLEAR, COMFORTABLE);
  }

  private get tableCentre(): Point {
    return [this.table.width / 2, this.table.depth / 2];
  }

  private get fitScale(): number {
    const [width, height] = sizeOf(this.clearing);
    return Math.max(1, Math.min(width / this.table.width, height / this.table.depth));
  }

  private resize(element: HTMLElement) {
    const centre = this.centre;
    const { left, top, right, bottom } = contentBox(element);
    this.clearing = { left, top, right, bottom };
    this.size.value = [element.clientWidth, element.clientHeight];
    this.behaviour.extent([
      [left, top],
      [right, bottom],
    ]);
    // The table may be pulled a little farther in, clear of the cards that come and go.
    const slack = Math.max(3, this.table.width / 10);
    this.behaviour.scaleExtent([this.fitScale, CLOSEST]).translateExtent([
      [-slack, -slack],
      [this.table.width + slack, this.table.depth + slack],
    ]);
    if (this.fitted) this.jump(this.tableCentre, this.fitScale);
    else this.jump(centre, Math.max(this.view.peek().k, this.fitScale));
    this.redraw();
  }

  private jump(centre: Point, scale: number) {
    const [width, height] = sizeOf(this.clearing);
    const within = (at: number, window: number, length: number) => {
      const half = Math.min(length / 2, window / 2 / scale);
      return clamp(at, half, length - half);
    };
    const [x, y] = [within(centre[0], width, this.table.width), within(centre[1], height, this.table.depth)];
    this.element?.call(
      this.behaviour.transform,
      zoomIdentity
        .translate(...centreOf(this.clearing))
        .scale(scale)
        .translate(-x, -y),
    );
  }

  private async glide(centre: Point, scale: number) {
    const [from, fromScale, start, glide] = [this.centre, this.view.peek().k, performance.now(), ++this.glides];
    for (let share = 0; share < 1; ) {
      share = mayMove() ? clamp(((await nextFrame()) - start) / GLIDE_MS, 0, 1) : 1;
      if (glide !== this.glides) return;
      this.jump(between(from, centre, ease(share)), fromScale + (scale - fromScale) * ease(share));
    }
    this.redraw();
  }

  private redraw() {
    this.drawnScale.value = this.view.peek().k;
  }
}
