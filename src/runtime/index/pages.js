// The pages and items, by number: their cards, their text and the sets they belong to.

import { CARDS_SERIES, TEXT_SERIES } from "../generated/constants.js";
import { namedBy, pageKey } from "../text/address.js";
import { loadAhead } from "./files.js";
import { decodeSet, decodeSorted, decodeStarts } from "./numbers.js";
import { rangeOf } from "./ranges.js";

/** @import { Card, Head, Segment, ToolSettings } from "../types.js" */

export class Pages {
  /** @type {Map<string, Uint8Array>} */
  #sets = new Map();

  /**
   * @param {Head} head
   * @param {import("./files.js").Files} files
   */
  constructor(head, files) {
    this.head = head;
    this.files = files;
    /** The number of each page's first part. */
    this.partStarts = decodeStarts(head.parts);
    this.packStarts = decodeStarts(head.packs);
    this.cardRanges = head.cardRanges && decodeSorted(head.cardRanges);
    this.cardStarts = decodeStarts(head.cardCounts);
    /** Whether all text is in one file, which any answer then needs. */
    this.isSmall = this.packStarts.length === 2;
    /** The page of each part. */
    this.ofPart = new Uint32Array(this.partStarts[this.partStarts.length - 1]);
    /**
     * What each page's stored frequencies were divided by, going by its number of parts. Parts are
     * alike in length on every page, so they are compared with that division undone.
     */
    this.lengthFactors = this.partStarts.slice(1).map((end, page) => {
      const start = this.partStarts[page];
      this.ofPart.fill(page, start, end);
      return 0.25 + (0.75 * (end - start) * head.pageCount) / this.ofPart.length;
    });
  }

  /** On a small site, asks for the text before it is known which. @param {AbortSignal} [signal] */
  expectText(signal) {
    if (this.isSmall) loadAhead(this.part(0, signal));
  }

  /** The same for the cards. @param {AbortSignal} [signal] */
  expectCards(signal) {
    if (this.cardStarts.length === 2) loadAhead(this.#cardFile(0, signal));
  }

  /** @param {string | undefined} lengths Absent for all pages. */
  #set(lengths) {
    const { pageCount } = this.head;
    const set =
      this.#sets.get(lengths ?? "") ??
      (lengths ? decodeSet(lengths, pageCount) : new Uint8Array(pageCount).fill(1));
    this.#sets.set(lengths ?? "", set);
    return set;
  }

  /** @param {ToolSettings} tool */
  coveredBy(tool) {
    return this.#set(tool.pages ?? this.head.general);
  }

  /** @param {string} language */
  inLanguage(language) {
    return this.#set(this.head.languages[language]?.pages);
  }

  /**
   * The language of the page at `path`, as far as the index tells, else the site's.
   * @param {string} [path]
   * @param {AbortSignal} [signal]
   */
  async languageAt(path, signal) {
    const languages = Object.keys(this.head.languages);
    const found = path && languages.length > 1 ? await this.at(path, signal) : undefined;
    return (
      (found && languages.find((language) => this.inLanguage(language)[found.page])) ||
      this.head.language
    );
  }

  /**
   * @param {number} part
   * @param {AbortSignal} [signal]
   * @returns {Promise<{card: Card, segments: Segment[], heading: string}>}
   */
  async part(part, signal) {
    const number = rangeOf(this.packStarts, part) - 1;
    const first = this.packStarts[number];
    /** @type {import("../types.js").TextPack} */
    const pack = await this.files.json(`${TEXT_SERIES}${number}.json`, signal);
    return {
      card: pack.cards[this.ofPart[part] - this.ofPart[first]],
      segments: pack.parts[part - first],
      heading: pack.headings[part - first],
    };
  }

  /**
   * @param {number} page
   * @param {AbortSignal} [signal]
   */
  async segments(page, signal) {
    const first = this.partStarts[page];
    const parts = Array.from({ length: this.partStarts[page + 1] - first }, (_, step) =>
      this.part(first + step, signal),
    );
    return (await Promise.all(parts)).flatMap((part) => part.segments);
  }

  /**
   * @param {number} page
   * @param {AbortSignal} [signal]
   * @returns {Promise<Card>}
   */
  async card(page, signal) {
    const number = rangeOf(this.cardStarts, page) - 1;
    return (await this.#cardFile(number, signal))[page - this.cardStarts[number]].card;
  }

  /**
   * @param {number} number
   * @param {AbortSignal} [signal]
   * @returns {Promise<{card: Card, page: number}[]>}
   */
  #cardFile(number, signal) {
    return this.files.json(`${CARDS_SERIES}${number}.json`, signal, (/** @type {Card[]} */ cards) =>
      cards.map((card, step) => ({ card, page: this.cardStarts[number] + step })),
    );
  }

  /**
   * @param {string} path Below the site root.
   * @param {AbortSignal} [signal]
   */
  async at(path, signal) {
    if (!this.cardRanges) return undefined;
    const key = pageKey(path);
    const cards = await this.#cardFile(rangeOf(this.cardRanges, key), signal);
    return namedBy(
      cards.filter(({ card }) => !card.itemOf && pageKey(card.url) === key),
      path,
    );
  }

  /**
   * The cards of the pages in `set`.
   * @param {Uint8Array} set
   * @param {AbortSignal} [signal]
   */
  async cardsIn(set, signal) {
    const starts = this.cardStarts;
    const files = starts
      .slice(1)
      .map((end, number) =>
        set.subarray(starts[number], end).includes(1) ? this.#cardFile(number, signal) : [],
      );
    return (await Promise.all(files)).flat().filter(({ page }) => set[page]);
  }
}
