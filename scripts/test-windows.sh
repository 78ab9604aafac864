#!/usr/bin/env bash
# Runs the windows/amd64 build's tests under Wine, whose OpenCL.dll passes the calls of
# OpenCL 1.2 to the host's PoCL.
. "$(dirname "$0")/lib.sh"

need_debian wine wine64 gcc libc6-dev gcc-mingw-w64-x86-64-win32 pocl-opencl-icd ocl-icd-libopencl1
export WINEPREFIX=$cache/wine WINEDEBUG=-all
dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [ ! -e "$dll" ]; then
	mkdir -p "$WINEPREFIX"
	wineboot --init
	# Go's runtime needs ProcessPrng, which Wine 8 lacks.
	x86_64-w64-mingw32-gcc -shared -o "$dll" -xc - -ladvapi32 <<-'END'
		#include <windows.h>
		#include <ntsecapi.h>
		__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T n) { return RtlGenRandom(data, n); }
	END
fi
# PoCL's LLVM puts a one-shot handler on SIGQUIT, with which Wine ends each thread of a process
# that exits. The second thread's signal would then kill a test that has passed.
gcc -shared -fPIC -o "$WINEPREFIX/keep-sigquit.so" -xc - <<-'END'
	#include <signal.h>
	#include <stddef.h>
	int __sigaction(int, const struct sigaction *, struct sigaction *);
	int sigaction(int sig, const struct sigaction *new, struct sigaction *old) {
		int oneShotQuit = sig == SIGQUIT && new && new->sa_flags & SA_RESETHAND;
		return __sigaction(sig, oneShotQuit ? NULL : new, old);
	}
END
# PoCL takes over the signal with which Wine suspends a thread, as Go does to pre-empt it.
export GODEBUG=asyncpreemptoff=1 POCL_SIGFPE_HANDLER=0
# Wine 8 lacks the call with which os.RemoveAll deletes; Go has a switch for its older way.
printf 'package windows\nfunc init() { TestDeleteatFallback = true }\n' >"$WINEPREFIX/fallback.go"
printf '{"Replace": {"%s": "%s"}}' "$(go env GOROOT)/src/internal/syscall/windows/wine_windows.go" \
	"$WINEPREFIX/fallback.go" >"$WINEPREFIX/overlay.json"

# Wine refuses callbacks, which UseHostPtr needs too.
skip='TrackLeaks|UnderItsCommands|UseHostPtr|SurvivesCollection|TestPointers|TestMemory$|RandomPrograms|FailedMap|InTurn/transfers'
skip+='|MisalignedSlice|StructsAndTypedefs|TestAlignment$|ImagePitches/host|OffBoundary|ComplexKnownProducts|PromptACollection'
skip+='|SliceOfABlockedMap/UseHostPtr|PinnedMemoryFreesIt|TestLazy$|BadArgumentsChangeNothing|RunnerKeepsNoBuffer|DirectProducts'
# It refuses clCompileProgram.
skip+='|CompileAndLink|CompileFS|AsAppleTakesThem|InTurn/link|Misuse'
# The host's PoCL cannot open a Windows path, and has another working directory and environment.
skip+='|NoticesChangedHeaders|LayoutsCannotBeHad|RandomHeaderGraphs|TestHeaders$|TemporaryFiles|HidesNoHeader|OptionsFromTheEnvironment'
OPENCL_REQUIRE_DEVICE=1 GOOS=windows go test -count=1 -short -vet=off -overlay "$WINEPREFIX/overlay.json" \
	-skip "$skip" -exec "env 'LD_PRELOAD=$WINEPREFIX/keep-sigquit.so' wine" "$@" ./...
