// Custom properties as plain JavaScript values.
import type {Asset, Color, Property} from './api.js';

/** An object's id is a number, for `scene.objectWithId`. An integer is a bigint only if a number cannot hold it. */
export type Value = boolean | number | bigint | string | Color | Asset | null | Value[] | {[name: string]: Value};

/** What a property holds. */
export function valueOf(property: Property): Value {
  switch (property.type) {
    case 'integer':
    case 'object_id':
      return Number.isSafeInteger(Number(property.integer)) ? Number(property.integer) : property.integer;
    case 'record':
      return valuesOf(property.members);
    case 'list':
      return property.members.map(valueOf);
    default:
      return property[property.type];
  }
}

/** The values of properties, by their names. */
export function valuesOf(properties: readonly Property[]): Record<string, Value> {
  return Object.fromEntries(properties.map((property) => [property.name, valueOf(property)]));
}
