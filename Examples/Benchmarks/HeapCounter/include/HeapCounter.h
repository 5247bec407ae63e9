#pragma once

/// The number of heap allocations that this thread has made, or -1 where they cannot be counted.
long heap_allocation_count(void);

/// The bytes that the process has allocated and not freed, or -1 where they cannot be counted.
long heap_bytes_in_use(void);
