// What the scripts use of Chart.js, which has no types in Debian.
/// <reference path="../page/dom.js" />

declare class Chart {
  constructor(canvas: HTMLCanvasElement, configuration: object);
  static defaults: { color: string; borderColor: string; font: { family: string } };
  static getChart(canvas: HTMLCanvasElement): Chart | undefined;
  width: number;
  ctx: CanvasRenderingContext2D;
  chartArea: { left: number; top: number; right: number; bottom: number };
  scales: { x: { getPixelForValue(value: number): number } };
  destroy(): void;
}
