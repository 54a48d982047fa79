import { serveSolver } from 'forty-thieves/controller';

serveSolver(self);
