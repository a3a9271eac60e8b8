import type { Ball } from "./ball.js";
import type { Discipline } from "./discipline.js";
import { refuse } from "./refusal.js";

/**
 * The pins on the deck. After a bare count we do not know which fell, so a rack holds every leave that fits, each as
 * a bit mask. That is what lets five-pin refuse a 4 once one of its 2s is down. Racks are shared, and remember what
 * follows from them.
 */
export class Rack {
  private static readonly known = new Map<Discipline["pinValues"], Rack[]>();

  /** What the standing pins are worth. */
  readonly value: number;
  /** Null when more than one leave fits. */
  readonly standing: number[] | null;
  private outcomes?: Map<number, Rack>;
  private counts?: number[];

  private constructor(
    private readonly pinValues: Discipline["pinValues"],
    private readonly leaves: number[],
  ) {
    const pins = this.pinsOf(leaves[0]!);
    this.value = this.worth(leaves[0]!);
    this.standing = leaves.length === 1 ? pins : null;
  }

  static full({ pinValues }: Discipline): Rack {
    return Rack.exactly(pinValues, 2 ** pinValues.length - 1);
  }

  private static exactly(pinValues: Discipline["pinValues"], leave: number): Rack {
    if (!Rack.known.has(pinValues)) Rack.known.set(pinValues, []);
    return (Rack.known.get(pinValues)![leave] ??= new Rack(pinValues, [leave]));
  }

  /** The counts that a ball can fell, from 0 up. */
  get legal(): number[] {
    return (this.counts ??= [...this.byCount().keys()].sort((a, b) => a - b));
  }

  /** What a ball leaves. Refuses a ball that cannot happen here. */
  after(ball: Ball): Rack {
    if (!ball.standing) return this.afterCount(ball.pins ?? 0);
    const left = this.afterLeave(ball.standing);
    const felled = this.value - left.value;
    // A foul is shown with 0 pins whatever it felled, and may be sent back that way.
    if (ball.pins !== undefined && ball.pins !== felled && !(ball.foul && ball.pins === 0)) {
      refuse("pins_disagree", `That leave means ${felled} fell, not ${ball.pins}.`);
    }
    return left;
  }

  private afterCount(pins: number): Rack {
    if (!Number.isInteger(pins) || pins < 0) {
      refuse("bad_count", `A ball fells a whole number of pins from 0 up, so ${String(pins)} is not a count.`);
    }
    if (pins > this.value) refuse("too_many_pins", `${this.describe()}, so ${pins} cannot fall.`);
    return (
      this.byCount().get(pins) ??
      refuse("impossible_count", `The standing pins cannot make ${pins}. They can make ${this.legal.join(", ")}.`)
    );
  }

  private afterLeave(standing: number[]): Rack {
    let leave = 0;
    for (const pin of standing) {
      if (this.pinValues[pin - 1] === undefined) {
        refuse("unknown_pin", `There is no pin ${pin}. They are numbered 1 to ${this.pinValues.length}.`);
      }
      const bit = 1 << (pin - 1);
      if (leave & bit) refuse("repeated_pin", `Pin ${pin} is listed twice.`);
      if (!this.leaves.some((before) => before & bit)) refuse("pin_already_down", `Pin ${pin} is already down.`);
      leave |= bit;
    }
    if (!this.leaves.some((before) => (before & leave) === leave)) {
      refuse("too_many_pins", `${this.describe()}, so ${standing.join("-")} cannot be left.`);
    }
    return Rack.exactly(this.pinValues, leave);
  }

  private byCount(): Map<number, Rack> {
    if (this.outcomes) return this.outcomes;
    const fits = new Map<number, number[]>();
    for (let leave = 0; leave < 2 ** this.pinValues.length; leave++) {
      if (!this.leaves.some((before) => (before & leave) === leave)) continue;
      const count = this.value - this.worth(leave);
      if (!fits.has(count)) fits.set(count, []);
      fits.get(count)!.push(leave);
    }
    const rackOf = (leaves: number[]): Rack =>
      leaves.length === 1 ? Rack.exactly(this.pinValues, leaves[0]!) : new Rack(this.pinValues, leaves);
    return (this.outcomes = new Map([...fits].map(([count, leaves]) => [count, rackOf(leaves)])));
  }

  private pinsOf(leave: number): number[] {
    return this.pinValues.map((_, index) => index + 1).filter((pin) => leave & (1 << (pin - 1)));
  }

  private worth(leave: number): number {
    return this.pinValues.reduce((sum, value, index) => (leave & (1 << index) ? sum + value : sum), 0);
  }

  private describe(): string {
    if (this.pinValues.some((value) => value > 1)) return `The standing pins are worth only ${this.value}`;
    return this.value === 1 ? "Only 1 pin is standing" : `Only ${this.value} pins are standing`;
  }
}
