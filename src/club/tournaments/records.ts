// The stored values that the layers above may see. They may not import the store.
export {
  type Entrant,
  type Fixture,
  FORMATS,
  type Format,
  type Placing,
  type Title,
  type Titles,
  type Tournament,
} from '../../store/tournaments/tournament-schema.js';
