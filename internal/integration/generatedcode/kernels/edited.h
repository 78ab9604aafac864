typedef struct {
	float low, high;
	char tag;
	union {
		float4 all;
		struct {
			float x, y;
		};
		struct {
			char r;
			int g;
		} colour;
	};
	char last;
} item;
