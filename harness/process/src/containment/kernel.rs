//! The system calls of containment that have no safe wrapper.

#![allow(unsafe_code)]

use std::ffi::CString;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixDatagram;
use std::path::Path;

use rustix::process::{self, Pid, WaitOptions};
use rustix::thread::UnshareFlags;

fn checked(result: libc::c_long) -> io::Result<libc::c_long> {
    if result < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(result)
}

pub fn unshare(namespaces: UnshareFlags) -> io::Result<()> {
    assert!(!namespaces.contains(UnshareFlags::FILES));
    // SAFETY: only unsharing the table of files could leave another thread with stale ones.
    Ok(unsafe { rustix::thread::unshare_unsafe(namespaces) }?)
}

/// Forks, and returns in the child alone. The parent waits for it and then exits.
pub fn continue_in_child() -> io::Result<()> {
    // SAFETY: a process that enters a cell has one thread, so no lock is held in the copy.
    let child = checked(unsafe { libc::fork() }.into())?;
    if let Some(child) = Pid::from_raw(child as i32) {
        let ended = process::waitpid(Some(child), WaitOptions::empty())?;
        let status = ended.and_then(|(_, status)| status.exit_status());
        std::process::exit(status.unwrap_or(1));
    }
    Ok(())
}

/// Closes what the instructor's shell left open beyond the three standard files.
pub fn close_inherited_files() {
    // SAFETY: the files are only marked to be closed when a child starts a program.
    unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
}

/// Switches on `lo`, which is off in a new network namespace.
pub fn raise_loopback() -> io::Result<()> {
    let socket = UnixDatagram::unbound()?;
    // SAFETY: an `ifreq` is all integers and pointers, so zeros are valid, and it outlives the call.
    let result = unsafe {
        let mut request: libc::ifreq = std::mem::zeroed();
        request.ifr_name[..2].copy_from_slice(&b"lo".map(|letter| letter as libc::c_char));
        request.ifr_ifru.ifru_flags = libc::IFF_UP as libc::c_short;
        libc::ioctl(socket.as_raw_fd(), libc::SIOCSIFFLAGS as libc::Ioctl, &request)
    };
    checked(result.into()).map(drop)
}

/// Makes the mount at `path`, and all below it, read-only and deaf to set-user-id bits.
pub fn make_read_only(path: &Path) -> io::Result<()> {
    let set = libc::MOUNT_ATTR_RDONLY | libc::MOUNT_ATTR_NOSUID;
    change_mount(path, libc::AT_RECURSIVE, set, 0)
}

/// Makes the mount at `path` writable, and leaves those below it as they are.
pub fn make_writable(path: &Path) -> io::Result<()> {
    change_mount(path, 0, 0, libc::MOUNT_ATTR_RDONLY)
}

fn change_mount(path: &Path, flags: i32, set: u64, clear: u64) -> io::Result<()> {
    let path = CString::new(path.as_os_str().as_bytes())?;
    // The kernel's `struct mount_attr`; the last two fields are not used here.
    let attributes = [set, clear, 0, 0];
    // SAFETY: both pointers are to live values, and the size is that of the second.
    checked(unsafe {
        libc::syscall(
            libc::SYS_mount_setattr,
            libc::AT_FDCWD,
            path.as_ptr(),
            flags,
            attributes.as_ptr(),
            size_of_val(&attributes),
        )
    })
    .map(drop)
}

pub fn install_filter(instructions: &mut [libc::sock_filter]) -> io::Result<()> {
    rustix::thread::set_no_new_privs(true)?;
    let program =
        libc::sock_fprog { len: instructions.len() as u16, filter: instructions.as_mut_ptr() };
    // SAFETY: `program` describes a live slice, which the kernel copies.
    let result = unsafe { libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, &program) };
    checked(result.into()).map(drop)
}

/// The ids of a user and of the user's group.
pub fn look_up_user(name: &str) -> Option<(u32, u32)> {
    let name = CString::new(name).ok()?;
    // SAFETY: the entry is null or lasts until the next look-up, and nothing else makes one.
    let entry = unsafe { libc::getpwnam(name.as_ptr()).as_ref() }?;
    Some((entry.pw_uid, entry.pw_gid))
}
