# What the compiled kernel has in place of c_types.py, which describes each name.

cimport cython
from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from libc.stdlib cimport calloc, free
from libc.string cimport memcmp, memcpy, memset

ctypedef long long Int
ctypedef Int Four[4]
ctypedef unsigned char Pile[32]
ctypedef unsigned char Codes[128]
ctypedef Int Row[192]
ctypedef Int Column[2048]
ctypedef const Int *Table
ctypedef Int Groups[64]

cdef extern from * nogil:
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

    static inline long long running_totals(unsigned long long rows) {
        return rows * 0x01010101010101ULL & 0xFFFFFFFFFFFFFFULL;
    }

    #define copy_array(target, source) memcpy(target, source, sizeof(target))

    static long long no_groups[64];
    #define zeros() no_groups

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
    Int running_totals(Int rows)
    void copy_array(void *target, const void *source)
    Int *zeros()
    Lanes lanes_at(const char *weights, Int start)
    Lanes lanes_added(Lanes start, const Lanes *layer, const Int *places, Int size)
    Int lanes_balance(Lanes lanes)

ctypedef Lanes Layer[512]


cdef inline bytes packed(Int *numbers, Int size):
    return PyBytes_FromStringAndSize(<char *>numbers, size * sizeof(Int))


cdef inline Table unpacked(bytes data):
    return <Table><char *>data


cdef int heed_signals() except -1 with gil:
    return PyErr_CheckSignals()


cdef Int ask(object function, Int number) except? -4611686018427387904 with gil:
    return function(number)


ctypedef struct Slot:
    Int key[6]
    Int number


@cython.final
cdef class Memory:
    # A hash table with open addressing. It keeps whole keys, so it is never wrong.
    cdef Slot *slots
    cdef Int room, size

    def __cinit__(self):
        self.room = 256
        self.slots = <Slot *>calloc(self.room, sizeof(Slot))
        if not self.slots:
            raise MemoryError

    def __dealloc__(self):
        free(self.slots)


cdef inline Slot *slot_for(Slot *slots, Int room, Int *key) noexcept nogil:
    cdef unsigned long long mixed = 0
    cdef int word
    for word in range(6):
        mixed = (mixed ^ mixed >> 29 ^ <unsigned long long>key[word]) * 0x9E3779B97F4A7C15ULL
    cdef Int at = mixed >> 40 & room - 1
    while slots[at].number and memcmp(slots[at].key, key, sizeof(slots.key)):
        at = at + 1 & room - 1
    return &slots[at]


cdef inline Int recalled(Memory memory, Int *key) noexcept nogil:
    return slot_for(memory.slots, memory.room, key).number


cdef void remember(Memory memory, Int *key, Int number) noexcept nogil:
    cdef Slot *larger = NULL
    cdef Int at
    if 4 * memory.size >= 3 * memory.room:
        larger = <Slot *>calloc(4 * memory.room, sizeof(Slot))
    if larger:
        for at in range(memory.room):
            if memory.slots[at].number:
                slot_for(larger, 4 * memory.room, memory.slots[at].key)[0] = memory.slots[at]
        free(memory.slots)
        memory.slots, memory.room = larger, 4 * memory.room
    if memory.size >= 750_000 or 4 * memory.size >= 3 * memory.room:
        memset(memory.slots, 0, memory.room * sizeof(Slot))
        memory.size = 0
    cdef Slot *slot = slot_for(memory.slots, memory.room, key)
    memory.size += not slot.number
    memcpy(slot.key, key, sizeof(slot.key))
    slot.number = number
