import { ApiProperty } from '@nestjs/swagger';
import { ApiId, ApiOneOf } from '../../platform/http/responses.js';
import { LIST_TYPES } from '../hit.js';
import { CoverageGap, NamePart } from '../hit.responses.js';

class Scored {
  @ApiProperty({ minimum: 0, maximum: 1 }) score!: number;
  @ApiProperty() explanation!: string;
  @ApiProperty({ type: [NamePart] }) parts!: NamePart[];
}

export class SearchHit extends Scored {
  @ApiProperty({ description: "The entry's primary name." }) name!: string;
  @ApiProperty({ description: 'The name or alias that matched.' }) matchedName!: string;
  @ApiProperty() list!: string;
  @ApiProperty() listTitle!: string;
  @ApiOneOf(LIST_TYPES) listType!: string;
  @ApiId() watchlistId!: string;
}

export class SearchResponse {
  @ApiProperty({ type: [SearchHit], description: 'The best 200 at most.' }) data!: SearchHit[];
  @ApiProperty({
    type: [CoverageGap],
    description: 'No hit means clear only for checks not named here.',
  })
  coverageGaps!: CoverageGap[];
  @ApiProperty({ type: 'integer' }) listVersion!: number;
  @ApiProperty() threshold!: number;
}

export class Comparison extends Scored {
  @ApiProperty() match!: boolean;
}

export class CompareResponse {
  @ApiProperty() data!: Comparison;
}
