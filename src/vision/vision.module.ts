import { Module } from '@nestjs/common';
import { Vision } from './vision.js';

@Module({ providers: [Vision], exports: [Vision] })
export class VisionModule {}
