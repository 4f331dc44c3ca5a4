//~ why: hashing bytes with shifts and exclusive ors: a CRC, FNV-1a and a rotating mix
//~ needs: bitwise
//~ exit: 0
//~ output: "1568799460\n"
int putchar(int c);
unsigned seed = 1;

int next_random(void) {
    seed = seed * 1664525u + 1013904223u;
    return seed / 256;
}

unsigned char bytes[65536];

unsigned crc(unsigned char *data, int length) {
    unsigned value = 4294967295u;
    for (int i = 0; i < length; i = i + 1) {
        value = value ^ data[i];
        for (int bit = 0; bit < 8; bit = bit
            + 1) value = (value >> 1) ^ (3988292384u & -(value & 1));
    }
    return ~value;
}

unsigned fnv(unsigned char *data, int length) {
    unsigned value = 2166136261u;
    for (int i = 0; i < length; i = i + 1) value = (value ^ data[i]) * 16777619u;
    return value;
}

unsigned rotate(unsigned value, int count) {
    return value << count | value >> (32 - count);
}

unsigned mix(unsigned char *data, int length) {
    unsigned a = 1;
    unsigned b = 2;
    unsigned c = 3;
    unsigned d = 4;
    for (int i = 0; i < length; i = i + 1) {
        a = a + b + data[i];
        d = rotate(d ^ a, 16);
        c = c + d;
        b = rotate(b ^ c, 12);
        a = a + b;
        d = rotate(d ^ a, 8);
        c = c + d;
        b = rotate(b ^ c, 7);
    }
    return a ^ b ^ c ^ d;
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    for (int i = 0; i < 65536; i = i + 1) bytes[i] = next_random();
    for (int round = 0; round < 130; round = round + 1) {
        sum = sum * 31 + (crc(bytes, 65536) ^ fnv(bytes, 65536) ^ mix(bytes, 65536));
        bytes[round] = sum;
    }
    print(sum);
    putchar('\n');
    return 0;
}
