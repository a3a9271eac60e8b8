import { Counter, Gauge, Histogram, Registry } from "prom-client";

export class Metrics {
  readonly registry = new Registry();

  readonly balls = new Counter({
    name: "pindeck_balls_total",
    help: "Balls saved by this server",
    registers: [this.registry],
  });

  readonly games = new Counter({
    name: "pindeck_games_total",
    help: "Games finished, corrected or taken back on this server, whether typed or bowled",
    labelNames: ["change"],
    registers: [this.registry],
  });

  readonly ballToBroadcast = new Histogram({
    name: "pindeck_ball_to_broadcast_seconds",
    help: "From a ball's request arriving to its broadcast",
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5],
    registers: [this.registry],
  });

  readonly sockets = new Gauge({
    name: "pindeck_sockets",
    help: "Displays connected to this server",
    registers: [this.registry],
  });

  readonly refusals = new Counter({
    name: "pindeck_refusals_total",
    help: "Requests answered with an error",
    labelNames: ["status"],
    registers: [this.registry],
  });
}
