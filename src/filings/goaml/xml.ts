import type { Place } from './checklist.js';
import { xmlText } from './values.js';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

export interface XmlNode {
  name: string;
  content: string | XmlNode[];
  /** Where its value was entered. */
  place?: Place;
}

export interface XmlDocument {
  text: string;
  /** The element that each line belongs to, from line 1, to trace a validator's complaints. */
  nodeByLine: (XmlNode | undefined)[];
}

export function leaf(name: string, text: string): XmlNode {
  return { name, content: xmlText(text) };
}

export function group(name: string, children: (XmlNode | undefined | false)[]): XmlNode {
  return { name, content: children.filter((child) => child !== undefined && child !== false) };
}

export function serialize(root: XmlNode): XmlDocument {
  const lines = ['<?xml version="1.0" encoding="UTF-8"?>'];
  const nodeByLine: XmlDocument['nodeByLine'] = [undefined, undefined];
  const add = (node: XmlNode, markup: string): void => {
    for (const line of markup.split('\n')) {
      lines.push(line);
      nodeByLine.push(node);
    }
  };
  const write = (node: XmlNode, indent: string): void => {
    const { name, content } = node;
    if (typeof content === 'string') {
      return add(node, `${indent}<${name}>${escape(content)}</${name}>`);
    }
    add(node, `${indent}<${name}>`);
    for (const child of content) write(child, `${indent}  `);
    add(node, `${indent}</${name}>`);
  };
  write(root, '');
  return { text: `${lines.join('\n')}\n`, nodeByLine };
}

function escape(text: string): string {
  return text.replace(/[&<>]/g, (character) => ESCAPES[character] ?? character);
}
