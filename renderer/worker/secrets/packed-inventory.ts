import type { Inventory, UserRules } from '../../../shared/redact/model';
import { packEntries, unpackEntries, type PackedEntries } from '../../../shared/redact/packed-entries';

/** An inventory as it is stored, and sent to a thread. */
export interface PackedInventory extends PackedEntries {
  rules: UserRules;
}

export function packInventory({ entries, rules }: Inventory): PackedInventory {
  return { ...packEntries(entries), rules };
}

export function unpackInventory(packed: PackedInventory): Inventory {
  return { entries: unpackEntries(packed), rules: packed.rules };
}
