# What the compiled kernel has in place of c_types.py, which describes each name.

cimport cython
from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals

ctypedef long long Int
ctypedef Int Four[4]
ctypedef unsigned char Pile[32]
ctypedef Int Row[192]

cdef extern from *:
    """
    typedef struct { short lane[64]; } Lanes;

    static inline long long bit_count(unsigned long long bits) {
        bits -= bits >> 1 & 0x5555555555555555ULL;
        bits = (bits & 0x3333333333333333ULL) + (bits >> 2 & 0x3333333333333333ULL);
        return ((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56;
    }

    #if defined(__GNUC__)
    #define lowest_bit(bits) ((long long)__builtin_ctzll(bits))
    #else
    #define lowest_bit(bits) bit_count(((bits) & -(bits)) - 1)
    #endif

    #define copy_array(target, source) memcpy(target, source, sizeof(target))

    static inline Lanes lanes_at(const char *weights, long long start) {
        Lanes lanes;
        for (int i = 0; i < 64; i++) lanes.lane[i] = (signed char)weights[start + i];
        return lanes;
    }

    static inline Lanes lanes_added(
        Lanes start, const Lanes *layer, const long long *places, long long size
    ) {
        for (long long n = 0; n < size; n++) {
            const short *more = layer[places[n]].lane;
            for (int i = 0; i < 64; i++) start.lane[i] += more[i];
        }
        return start;
    }

    static inline long long lanes_balance(Lanes lanes) {
        int total = 0;
        for (int i = 0; i < 32; i++) {
            short good = lanes.lane[i] > 0 ? lanes.lane[i] : 0;
            short bad = lanes.lane[32 + i] > 0 ? lanes.lane[32 + i] : 0;
            total += (short)(good - bad);
        }
        return total;
    }
    """
    ctypedef struct Lanes:
        pass
    const bint INTERPRETED "0"
    Int bit_count(Int bits)
    Int lowest_bit(Int bits)
    void copy_array(void *target, const void *source)
    Lanes lanes_at(const char *weights, Int start)
    Lanes lanes_added(Lanes start, const Lanes *layer, const Int *places, Int size)
    Int lanes_balance(Lanes lanes)

ctypedef Lanes Layer[512]


cdef inline bytes packed(Int *numbers, Int size):
    return PyBytes_FromStringAndSize(<char *>numbers, size * sizeof(Int))


cdef inline int heed_signals() except -1:
    return PyErr_CheckSignals()
